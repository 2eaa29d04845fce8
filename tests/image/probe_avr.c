/* Linked into every AVR test image: a main to stop at, a timer interrupt, and room for tickets. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdint.h>

/* Timer 1 is alike on the ATmega128 and the ATmega2560, but for this register's name. */
#ifndef TIMSK1
#define TIMSK1 TIMSK
#endif

/* Near addresses that no instruction has; see tests/harness/far_code.h. */
__attribute__((section(".lowtext"), aligned(2))) const uint8_t probe_tickets[0x3000] = {0};

static volatile uint16_t interrupts_taken;

/* Like a real handler, it overwrites what lies below the stack pointer. */
void TIMER1_COMPA_vect(void) __attribute__((signal, used));
void TIMER1_COMPA_vect(void)
{
    volatile uint8_t scribble[4];
    scribble[0] = scribble[1] = scribble[2] = scribble[3] = 0x77;
    (void)scribble;
    interrupts_taken++;
}

void probe_start_timer(uint8_t period)
{
    TCCR1B = _BV(WGM12) | _BV(CS10);
    OCR1A = period - 1U;
    TIMSK1 = _BV(OCIE1A);
    sei();
}

unsigned probe_interrupts_taken(void)
{
    return interrupts_taken;
}

int main(void)
{
    return 0;
}
