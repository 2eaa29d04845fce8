/* Linked into every AVR test image: a main to stop at, and a timer interrupt. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdint.h>

static volatile uint16_t interrupts_taken;

/* Like a real handler, it overwrites what lies below the stack pointer. */
void TIMER0_COMP_vect(void) __attribute__((signal, used));
void TIMER0_COMP_vect(void)
{
    volatile uint8_t scribble[4];
    scribble[0] = scribble[1] = scribble[2] = scribble[3] = 0x77;
    (void)scribble;
    interrupts_taken++;
}

void probe_start_timer(uint8_t period)
{
    TCCR0 = _BV(WGM01) | _BV(CS00);
    OCR0 = (uint8_t)(period - 1);
    TIMSK = _BV(OCIE0);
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
