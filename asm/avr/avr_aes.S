/* AES, under the contracts of lib/cipher/aes_core.h.
 *
 * void mcv_aes_rounds(void *aes, uint8_t out[16], const uint8_t in[16])
 * void mcv_aes_sub_word(uint8_t word[4])
 *
 * The state is r2 to r17, in the order of its bytes, so a column is four registers in a row and
 * AddRoundKey and ShiftRows are part of SubBytes. The S-box is a table in flash, where every read
 * takes the same time. Under MCV_STRICT_CT it is a circuit over eight bytes at once, and nothing is
 * indexed. Y = the round key, Z = the place in the table.
 * Stack: 18 saved registers, a call and 4 bytes, and under MCV_STRICT_CT 16 and two calls more.
 */
#include "../../lib/cipher/cipher_layout.h"
#include "avr_gcm.inc"
#include "avr_flash.inc"

#if MCV_ASM_AVR && defined(MCV_ASM_AES)

#include "avr_aes_sbox_gen.inc"

#define pair01 r18 /* sums of neighbours in a column */
#define pair12 r19
#define pair23 r20
#define spare  r21
#define last   r24 /* YL at the last round key */

/* These last through the rounds, as does X. */
#define out0   r22
#define out1   r23
#define blocks r25

/* Loads the byte of the round key that belongs to a register of the state. */
.macro KEY_BYTE to, state
    .set .Lplace, 0
    .irp byte, KEPT
    .ifc \byte, \state
    ldd  \to, Y+.Lplace
    .endif
    .set .Lplace, .Lplace + 1
    .endr
.endm

.macro ADD_ROUND_KEY
    .irp byte, KEPT
    ld   r0, Y+
    eor  \byte, r0
    .endr
.endm

#ifndef MCV_STRICT_CT

    .section .progmem.gcc_mcv.aes_sbox, "a", @progbits
    .balign 256                 ; so it lies in one bank
    .type aes_sbox, @object
aes_sbox:
    SBOX_TABLE
END aes_sbox

.macro FIND_SBOX
    FLASH_BANK aes_sbox, ZH
    ldi  ZH, hi8(aes_sbox)
.endm

/* AddRoundKey and SubBytes happen as each byte moves. */
.macro SUBSTITUTE to, from
    KEY_BYTE ZL, \from
    eor  ZL, \from
    LPM  \to, Z
.endm

.macro SUBSTITUTE_AND_SHIFT
    .irp register, r2, r6, r10, r14
    SUBSTITUTE \register, \register
    .endr
    SHIFT_ROWS
    adiw YL, 16
.endm

FUNCTION mcv_aes_sub_word
    movw XL, r24
    FIND_SBOX
    .rept 4
    ld   ZL, X
    LPM  r0, Z
    st   X+, r0
    .endr
    FLASH_DONE ZH
    ret
END mcv_aes_sub_word

#else

/* Applies the S-box to r18 to r25, and overwrites all the other registers. */
SUBROUTINE sub_eight_bytes
    rcall 1f
    SBOX_CIRCUIT
1:  TRANSPOSE XL
    clr  r1
    ret
END sub_eight_bytes

.macro FIND_SBOX
.endm

/* AddRoundKey and SubBytes come first, and the bytes then merely move. */
.macro SUBSTITUTE_AND_SHIFT
    ADD_ROUND_KEY
    PUSH_ALL XL, XH, YL, YH, out0, out1, last, blocks, r17, r16, r15, r14, r13, r12, r11, r10
    COPY_EIGHT r18, r20, r22, r24, r2, r4, r6, r8
    FAR_CALL sub_eight_bytes
    COPY_EIGHT r2, r4, r6, r8, r18, r20, r22, r24
    POP_ALL A_BYTES
    PUSH_ALL r9, r8, r7, r6, r5, r4, r3, r2
    FAR_CALL sub_eight_bytes
    COPY_EIGHT r10, r12, r14, r16, r18, r20, r22, r24
    POP_ALL r2, r3, r4, r5, r6, r7, r8, r9, blocks, last, out1, out0, YH, YL, XH, XL
    SHIFT_ROWS
.endm

.macro SUBSTITUTE to, from
    mov  \to, \from
.endm

FUNCTION mcv_aes_sub_word
    PUSH_ALL KEPT, YL, YH, r24, r25
    movw XL, r24
    .irp byte, r18, r19, r20, r21
    ld   \byte, X+
    .endr
    FAR_CALL sub_eight_bytes
    POP_ALL XH, XL
    .irp byte, r18, r19, r20, r21
    st   X+, \byte
    .endr
    POP_ALL YH, YL, KEPT_REVERSED
    ret
END mcv_aes_sub_word

#endif

/* Each byte takes the place of the one before it. */
.macro ROTATE_ROW first, second, third, fourth
    SUBSTITUTE spare, \first
    SUBSTITUTE \first, \second
    SUBSTITUTE \second, \third
    SUBSTITUTE \third, \fourth
    mov  \fourth, spare
.endm

.macro SWAP_IN_ROW first, second
    SUBSTITUTE spare, \first
    SUBSTITUTE \first, \second
    mov  \second, spare
.endm

.macro SHIFT_ROWS
    ROTATE_ROW r3, r7, r11, r15
    SWAP_IN_ROW r4, r12
    SWAP_IN_ROW r8, r16
    ROTATE_ROW r17, r13, r9, r5
.endm

/* byte += total + 2 pair, in GF(256). */
.macro MIX_BYTE byte, total, pair
    lsl  \pair
    sbc  spare, spare
    andi spare, 0x1b
    eor  \byte, spare
    eor  \byte, \pair
    eor  \byte, \total
.endm

/* The sum of a column does not change, which gives the last byte. */
.macro MIX_COLUMN a0, a1, a2, a3
    movw pair01, \a0
    eor  pair01, \a1
    eor  pair12, \a2
    eor  \a3, \a2
    mov  pair23, \a3
    eor  \a3, pair01
    MIX_BYTE \a0, \a3, pair01
    MIX_BYTE \a1, \a3, pair12
    MIX_BYTE \a2, \a3, pair23
    eor  \a3, \a0
    eor  \a3, \a1
    eor  \a3, \a2
.endm

/* Encrypts the state under the mcv_aes at Y, which moves on. */
SUBROUTINE aes_state_rounds
    FIND_SBOX
    ldd  last, Y+MCV_AES_ROUNDS ; which are below 16
    adiw YL, MCV_AES_ROUND_KEYS
    swap last
    add  last, YL
    rjmp .Lsubstitute

.Lmix:
    MIX_COLUMN r2, r3, r4, r5
    MIX_COLUMN r6, r7, r8, r9
    MIX_COLUMN r10, r11, r12, r13
    MIX_COLUMN r14, r15, r16, r17
.Lsubstitute:
    SUBSTITUTE_AND_SHIFT
    cpse YL, last
    rjmp .Lmix

    FLASH_DONE ZH
    ADD_ROUND_KEY
    ret
END aes_state_rounds

.macro LOAD_STATE
    .irp byte, KEPT
    ld   \byte, Z+
    .endr
.endm

FUNCTION mcv_aes_rounds
    PUSH_ALL KEPT, YL, YH
    movw YL, r24
    movw ZL, r20
    LOAD_STATE
    FAR_CALL aes_state_rounds
    movw ZL, out0
    .irp byte, KEPT
    st   Z+, \byte
    .endr
    POP_ALL YH, YL, KEPT_REVERSED
    ret
END mcv_aes_rounds

#endif
