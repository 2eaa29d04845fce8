/* mcv_z_free_step of lib/weierstrass/z_free_ladder.c for each curve, over the kernels of its field.
 *
 * void name(mcv_ladder *w, mcv_mask swap)
 *
 * Every element has a pointer in a register that the kernels keep, so a call costs a move for each
 * argument. Stack: 14 bytes, and a kernel's.
 */
#include "msp430.inc"

#if MCV_ASM_MSP430

#define STRIDE 32 /* between the elements of w */

#define xq r4
#define xr r5
#define m  r6
#define y  r7
#define t  r8
#define u  r9

#define one    r12
#define swap   r13
#define other  r14
#define change r15

.macro SWAP_IF bytes
    mov   xq, one
    mov   xr, other
    .rept \bytes / 2
    mov   @one+, change
    xor   @other+, change
    and   swap, change
    xor   change, -2(one)
    xor   change, -2(other)
    .endr
.endm

.macro Z_FREE_STEP name, bytes, add, sub, mul, sqr
FUNCTION \name
    PUSH_ALL xq, xr, m, y, t, u
    mov   r12, xq
    .irp pointer, xr, m, y, t, u
    add   #STRIDE, r12
    mov   r12, \pointer
    .endr
    SWAP_IF \bytes

    APPLY \mul, t, m, xr
    APPLY \add, t, t, t
    APPLY \add, t, t, y         ; T = twice the Y of -R
    APPLY \sub, xq, xq, xr      ; E = XQ - XR
    APPLY \mul, u, t, xq        ; F = T E
    APPLY \sqr, xq, xq          ; G = E^2
    APPLY \sqr, t, t            ; H = T^2
    APPLY \mul, xr, xr, xq      ; V = XR G
    APPLY \mul, m, m, u         ; N = M F
    APPLY \mul, y, y, u
    APPLY \mul, y, y, xq        ; W = Y F G
    APPLY \add, u, m, t         ; K = N + H
    APPLY \add, xq, u, m
    APPLY \mul, xq, xq, t       ; XQ' = H (K + N)
    APPLY \sub, m, xr, u        ; M' = V - K
    APPLY \sqr, xr, xr
    APPLY \add, xr, xr, y       ; XR' = V^2 + W
    APPLY \mul, y, y, t         ; Y' = W H

    POP_ALL u, t, y, m, xr, xq
    ret
END \name
.endm

#ifdef MCV_ASM_SECP160R1_LADDER
Z_FREE_STEP mcv_secp160r1_ladder_step, 20, mcv_secp160r1_add, mcv_secp160r1_sub, \
    mcv_secp160r1_mul, mcv_secp160r1_sqr
#endif

#ifdef MCV_ASM_P192_LADDER
Z_FREE_STEP mcv_p192_ladder_step, 24, mcv_p192_add, mcv_p192_sub, mcv_p192_mul, mcv_p192_sqr
#endif

#ifdef MCV_ASM_P256_LADDER
Z_FREE_STEP mcv_p256_ladder_step, 32, mcv_p256_add, mcv_p256_sub, mcv_p256_mul, mcv_p256_sqr
#endif

#endif
