/* Part of kernels.h: what asm/armv7m replaces. */

/* The assembly is for ELF and the AAPCS. A compiler that merely poses as GCC, and that compiler.h
 * does not know, is likely to lack its macros for atomics. */
#if MCV_GNU_C && (defined(__clang__) || defined(__GCC_ATOMIC_INT_LOCK_FREE)) &&                    \
    defined(__ELF__) && defined(__ARM_EABI__)
#define MCV_ARMV7M_TOOLS 1
#else
#define MCV_ARMV7M_TOOLS 0
#endif

/* The kernels need every register, but a platform may keep r9 for itself, and its interrupt
 * handlers may then read it at any instruction. It is the base of the data under RWPI, FDPIC and
 * GCC's -msingle-pic-base, which shows only as __PIC__. U-Boot keeps its global data there. */
#if defined(__ARM_RWPI) || defined(__FDPIC__) || defined(__PIC__) || defined(__UBOOT__)
#define MCV_ARMV7M_HAS_R9 0
#else
#define MCV_ARMV7M_HAS_R9 1
#endif

/* They also need UMAAL, which comes with the DSP extension: the Cortex-M4 and M7 have it, as do the
 * M33, M35P, M55 and M85 where it is fitted. */
#if MCV_ARMV7M_TOOLS && MCV_ARMV7M_HAS_R9 && defined(__ARM_ARCH_PROFILE) &&                        \
    __ARM_ARCH_PROFILE == 'M' && defined(__thumb2__) && defined(__ARM_FEATURE_DSP) &&              \
    !defined(__ARM_BIG_ENDIAN) && MCV_LIMB_BITS == 32 && !defined(MCV_NO_ASM)
#define MCV_ASM_ARMV7M 1

#define MCV_ASM_LIMBS
#define MCV_ASM_SELECT
#define MCV_ASM_INVERSE
#define MCV_ASM_GHASH
#define MCV_ASM_OPF
#define MCV_ASM_SECP160R1
#define MCV_ASM_P192
#define MCV_ASM_P256
#define MCV_ASM_CURVE25519
#define MCV_ASM_FP127
#define MCV_ASM_TED127_POINTS

#ifndef MCV_SMALL
#define MCV_ASM_COPIES
#define MCV_ASM_OPF160
#define MCV_ASM_OPF192
#define MCV_ASM_OPF224
#define MCV_ASM_OPF256
#define MCV_ASM_SECP160R1_POINTS
#define MCV_ASM_P192_POINTS
#define MCV_ASM_P256_POINTS
#define MCV_ASM_CURVE25519_STEP
#define MCV_ASM_OPF_STEPS
#ifdef __ARM_FEATURE_UNALIGNED /* a block may start at any address */
#define MCV_ASM_SHA256
#endif
#endif

#else
#define MCV_ASM_ARMV7M 0
#endif

/* A linker may judge a program's branch protection by any one of its objects, so every assembly
 * file declares it, even those that come out empty. The kernels have landing pads, but do not sign
 * their return addresses. The tags are numbers for the sake of older assemblers. */
#if defined(__ASSEMBLER__) && MCV_ARMV7M_TOOLS
/* clang-format off */
#ifdef __ARM_FEATURE_BTI_DEFAULT
    .eabi_attribute 52, 1 /* Tag_BTI_extension: only instructions that are NOPs elsewhere */
    .eabi_attribute 74, 1 /* Tag_BTI_use */
#endif
#if defined(__ARM_FEATURE_PAC_DEFAULT) && !MCV_ASM_ARMV7M
    .eabi_attribute 50, 1 /* Tag_PAC_extension */
    .eabi_attribute 76, 1 /* Tag_PACRET_use */
#endif
/* clang-format on */
#endif

/* The link fails if the C was built for either rule and the kernels were not. */
/* clang-format off */
#if MCV_ASM_ARMV7M && defined(__ASSEMBLER__)
MCV_CLAIM_GROUP(mcv_r9_is_free, mcv_files_disagree_about_PIC_or_a_reserved_r9)
#elif !MCV_ARMV7M_HAS_R9 && defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
MCV_CLAIM_GROUP(mcv_r9_is_reserved, mcv_files_disagree_about_PIC_or_a_reserved_r9)
#endif

#if MCV_ASM_ARMV7M && defined(__ASSEMBLER__) && !defined(__ARM_FEATURE_BTI_DEFAULT)
MCV_CLAIM_GROUP(mcv_bti_is_off, mcv_files_disagree_about_branch_protection)
#elif MCV_ASM_ARMV7M && defined(__ARM_FEATURE_BTI_DEFAULT)
MCV_CLAIM_GROUP(mcv_bti_is_on, mcv_files_disagree_about_branch_protection)
#endif
    /* clang-format on */
