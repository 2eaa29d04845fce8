/* Halving in one pass, under the contract of lib/field/field.h.
 *
 * void name(mcv_limb *r, const mcv_limb *a, const mcv_field *f)
 *
 * a / 2 is a shifted right, plus (p + 1) / 2 if a is odd. That always fits the array. The shift
 * goes four bytes at a time, from the bottom. X = r, Z = a. Stack: none.
 */
#include "avr.inc"

#if MCV_ASM_AVR

#define t0     r18
#define t1     r19
#define t2     r20
#define t3     r21
#define parked r22 /* the carry of the sum, during a shift */
#define zero   r1

/* The next four bytes of the shifted a. */
.macro SHIFT_WORD is_top=0
    .irp byte, t0, t1, t2, t3
    ld   \byte, Z+
    .endr
    .if \is_top
    lsr  t3
    .else
    ld   r0, Z
    lsr  r0
    ror  t3
    .endif
    ror  t2
    ror  t1
    ror  t0
.endm

.macro STORE_HALF
    .irp byte, t0, t1, t2, t3
    st   X+, \byte
    .endr
.endm

/* Four bytes of the result, once the sum has begun. k0 to k3 are what is added to them. */
.macro HALF_WORD k0=zero, k1=zero, k2=zero, k3=zero, is_top=0
    sbc  parked, parked
    SHIFT_WORD \is_top
    lsr  parked
    adc  t0, \k0
    adc  t1, \k1
    adc  t2, \k2
    adc  t3, \k3
    STORE_HALF
.endm

#if defined(MCV_ASM_P256)
/* (p + 1) / 2 = 2^255 - 2^223 + 2^191 + 2^95. */
#define odd       r23 /* a mask */
#define top_bit   r24 /* of the mask */
#define low_seven r25

FUNCTION mcv_p256_half
    movw XL, r24
    movw ZL, r22
    ld   odd, Z
    lsr  odd
    sbc  odd, odd
    mov  low_seven, odd
    lsr  low_seven
    mov  top_bit, odd
    eor  top_bit, low_seven
    .rept 2
    SHIFT_WORD
    STORE_HALF
    .endr
    SHIFT_WORD
    add  t3, top_bit
    STORE_HALF
    HALF_WORD
    HALF_WORD
    HALF_WORD zero, zero, zero, top_bit
    HALF_WORD zero, zero, zero, top_bit
    HALF_WORD odd, odd, odd, low_seven, 1
    ret
END mcv_p256_half
#endif

/* (p + 1) / 2 = u 2^(8 size - 17) + 1. */
#define top0 r23 /* u 2^7 if a is odd, else 0 */
#define top1 r24
#define top2 r25

.macro OPF_HALF name, size
FUNCTION \name
    movw XL, r24
    movw ZL, r20
    ldd  top1, Z+MCV_FIELD_TOP
    ldd  top2, Z+MCV_FIELD_TOP+1
    movw ZL, r22
    ld   parked, Z
    lsr  parked
    sbc  parked, parked
    and  top1, parked
    and  top2, parked
    clr  top0
    lsr  top2
    ror  top1
    ror  top0
    SHIFT_WORD
    andi parked, 1
    add  t0, parked
    adc  t1, zero
    adc  t2, zero
    adc  t3, zero
    STORE_HALF
    .rept \size / 4 - 2
    HALF_WORD
    .endr
    HALF_WORD zero, top0, top1, top2, 1
    ret
END \name
.endm

#if defined(MCV_ASM_OPF160)
OPF_HALF mcv_opf160_half, 20
#endif

#if defined(MCV_ASM_OPF192)
OPF_HALF mcv_opf192_half, 24
#endif

#if defined(MCV_ASM_OPF224)
OPF_HALF mcv_opf224_half, 28
#endif

#if defined(MCV_ASM_OPF256)
OPF_HALF mcv_opf256_half, 32
#endif

#endif
