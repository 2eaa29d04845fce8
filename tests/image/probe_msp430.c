/* Linked into every MSP430 test image: the handler of the simulator's timer interrupt. */
#include "../../lib/bignum/product.h"

static volatile uint16_t interrupts_taken;

/* Like a real handler, it overwrites what lies below the stack pointer, and the multiplier. */
__attribute__((interrupt(0))) void probe_timer_handler(void)
{
    volatile uint32_t scribble = 0x77777777;
#if MCV_MSP430_MPY != 0
    scribble = mcv_limb_product(interrupts_taken, 0x7777);
#endif
    (void)scribble;
    interrupts_taken++;
}

unsigned probe_interrupts_taken(void)
{
    return interrupts_taken;
}
