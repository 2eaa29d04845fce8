/* Linked into a program for an Uno, this has the simulator print its count of cycles, and the most
 * stack used so far, whenever pin 13 changes. */
#include <avr/interrupt.h>
#include <avr/io.h>

#include "../../runners/board.h"

__attribute__((constructor)) static void watch(void)
{
    PCMSK0 = _BV(PCINT5);
    PCICR = _BV(PCIE0);
    BOARD_REGISTER(BOARD_METER) = BOARD_METER_START;
}

/* simavr also raises this when the pin becomes an output. */
ISR(PCINT0_vect)
{
    static uint8_t before;
    const uint8_t level = PORTB & _BV(PORTB5);

    if (level != before) {
        BOARD_REGISTER(BOARD_METER) = BOARD_METER_STOP;
    }
    before = level;
}
