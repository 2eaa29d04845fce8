/* How much stack to wipe. That sets the library's stack use, so it is tight in the builds whose
 * frames the tests have seen, and every other build gets a margin.
 *
 * A function with a large frame is MCV_NOINLINE. Link-time optimization would otherwise add that
 * frame to its caller's, and the depth would fall short.
 */
#ifndef MCV_WIPE_DEPTH_H
#define MCV_WIPE_DEPTH_H

#include "port.h"

/* Picks the bytes of stack that some work takes under GCC or clang. The checks of stack residue
 * fail if one is too small. */
#if MCV_AVR_LONG_PC && defined(__OPTIMIZE__) && !defined(__clang__)
#define MCV_DEPTH(avr_gcc, other_16_bit, any_32_bit, any_64_bit) ((avr_gcc) + 16)
#elif defined(__AVR__) && defined(__OPTIMIZE__) && !defined(__clang__)
#define MCV_DEPTH(avr_gcc, other_16_bit, any_32_bit, any_64_bit) (avr_gcc)
#elif SIZE_MAX <= 0xffffU
#define MCV_DEPTH(avr_gcc, other_16_bit, any_32_bit, any_64_bit) (other_16_bit)
#elif SIZE_MAX <= 0xffffffffU
#define MCV_DEPTH(avr_gcc, other_16_bit, any_32_bit, any_64_bit) (any_32_bit)
#else
#define MCV_DEPTH(avr_gcc, other_16_bit, any_32_bit, any_64_bit) (any_64_bit)
#endif

/* The budgets of stack are for optimized builds with assembly. Any other has deeper frames. */
#if defined(__OPTIMIZE__) && MCV_HAS_ASSEMBLY
#define MCV_DEEPER_FRAMES 0
#else
#define MCV_DEEPER_FRAMES (MCV_DEPTH(96, 192, 256, 0))
#endif

/* Optimizing for speed, a compiler unrolls the C of GHASH and of Ted127's field, and spills much of
 * what it has unrolled. Only GCC and clang say how they optimize. */
#if MCV_GNU_C && (defined(__OPTIMIZE_SIZE__) || !defined(__OPTIMIZE__) || MCV_ASM_ARMV7M)
#define MCV_UNROLLED_FRAMES 0
#else
#define MCV_UNROLLED_FRAMES (MCV_DEPTH(0, 0, 448, 0))
#endif

/* Whether the tests have seen frames like this build's. Another compiler may merge frames that
 * MCV_NOINLINE keeps apart, a stack protector pads them, and vector registers are spilled whole. */
#if !MCV_GNU_C || defined(__SSP__) || defined(__SSP_STRONG__) || defined(__SSP_ALL__)
#define MCV_KNOWN_FRAMES 0
#elif defined(__AVR__) || defined(__MSP430__)
#define MCV_KNOWN_FRAMES 1
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M' && !defined(__ARM_FEATURE_MVE)
#define MCV_KNOWN_FRAMES 1
#else
#define MCV_KNOWN_FRAMES 0
#endif

/* The top of a wipe's own frame may hold padding that nothing writes. So in an unknown build the
 * work starts this much lower. */
#define MCV_FRAME_GAP_BYTES (8 * sizeof(size_t))

/* A dynamic linker finds memcpy, or the library's own functions, when they are first called. It
 * saves every vector register meanwhile: with AVX-512, glibc's takes about 3 KB. */
#if defined(__unix__) || defined(__APPLE__)
#define MCV_LINKER_BYTES 4096
#else
#define MCV_LINKER_BYTES 0
#endif

#if MCV_KNOWN_FRAMES
#define MCV_WIPED_BYTES(depth) ((depth) + MCV_LINKER_BYTES)
#else
#define MCV_WIPED_BYTES(depth) ((depth) + (depth) / 4 + 4 * MCV_FRAME_GAP_BYTES + MCV_LINKER_BYTES)
#endif

#endif
