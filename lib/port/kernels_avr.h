/* Part of kernels.h: what asm/avr replaces. */
#if defined(__AVR__) && defined(__SIZEOF_INT__) && __SIZEOF_INT__ < 2
#error "motecurve needs an int of 16 bits or more, as C99 does: build it without -mint8."
#endif

/* The assembly follows avr-gcc's calling convention, as clang does. XC8 has another
 * wherever -mconst-data-in-progmem, its default, widens a pointer to const to 24 bits. The reduced
 * cores have a third, but no multiplier. */
#if !MCV_GNU_C ||                                                                                  \
    (defined(__AVR_CONST_DATA_IN_PROGMEM__) && !defined(__AVR_PROGMEM_IN_DATA_ADDRESS_SPACE__))
#define MCV_AVR_GCC_CALLS 0
#else
#define MCV_AVR_GCC_CALLS 1
#endif

/* Whether a return address has three bytes. Clang does not say so of the last XMEGA family. */
#if defined(__AVR_3_BYTE_PC__) || (defined(__AVR_ARCH__) && __AVR_ARCH__ == 107)
#define MCV_AVR_LONG_PC 1
#else
#define MCV_AVR_LONG_PC 0
#endif

#if MCV_AVR_GCC_CALLS && defined(__AVR_HAVE_MUL__) && MCV_LIMB_BITS == 16 && !defined(MCV_NO_ASM)
#define MCV_ASM_AVR 1

#define MCV_ASM_LIMBS
#define MCV_ASM_BYTE_LOOPS
#define MCV_ASM_SELECT
#define MCV_ASM_INVERSE
#define MCV_ASM_SHA256
#define MCV_ASM_GHASH
#define MCV_ASM_GHASH_KEY
#define MCV_ASM_AES
#define MCV_ASM_OPF
#define MCV_ASM_OPF_INVERSE

#ifdef MCV_SMALL
#define MCV_ASM_ROLLED
#else
#define MCV_ASM_SECP160R1
#define MCV_ASM_P192
#define MCV_ASM_FP127
#define MCV_ASM_TED127_POINTS
#define MCV_ASM_OPF160
#define MCV_ASM_OPF192
#define MCV_ASM_OPF224

/* These three share their products, and go together. */
#define MCV_ASM_P256
#define MCV_ASM_CURVE25519
#define MCV_ASM_OPF256

/* The formulas, which need those fields. */
#define MCV_ASM_SECP160R1_POINTS
#define MCV_ASM_SECP160R1_LADDER
#define MCV_ASM_P192_POINTS
#define MCV_ASM_P192_LADDER
#define MCV_ASM_P256_POINTS
#define MCV_ASM_P256_LADDER
#define MCV_ASM_OPF160_GLV_POINTS
#define MCV_ASM_OPF192_GLV_POINTS
#define MCV_ASM_OPF224_GLV_POINTS
#define MCV_ASM_OPF256_GLV_POINTS
#define MCV_ASM_CURVE25519_STEP
#define MCV_ASM_OPF_STEPS
#endif

#else
#define MCV_ASM_AVR 0
#endif
