#include "wipe.h"

/* Bytes to wipe. They set the library's stack use, so they are tight where RAM is scarce and the
 * compiler is known, and generous elsewhere. The stack-residue test fails if one is too small. */
#if defined(__AVR__) && defined(__OPTIMIZE__) && !defined(__clang__)
#define HASH_BYTES          400
#define FIXED_BASE_BYTES    800
#define VARIABLE_BASE_BYTES 1040
#elif SIZE_MAX <= 0xffffU
#define HASH_BYTES          512
#define FIXED_BASE_BYTES    1024
#define VARIABLE_BASE_BYTES 1344
#elif SIZE_MAX <= 0xffffffffU
#define HASH_BYTES          768
#define FIXED_BASE_BYTES    1408
#define VARIABLE_BASE_BYTES 1600
#else
#define HASH_BYTES          2048
#define FIXED_BASE_BYTES    4096
#define VARIABLE_BASE_BYTES 4096
#endif

void mcv_wipe(void *buffer, size_t len)
{
    volatile uint8_t *byte = buffer;
    while (len-- != 0) {
        *byte++ = 0;
    }
}

/* By words, for speed on the host. */
static MCV_NOINLINE void wipe_words(volatile size_t *word, size_t bytes)
{
    for (; bytes != 0; bytes -= sizeof *word) {
        *word++ = 0;
    }
}

MCV_NOINLINE void mcv_wipe_hash_stack(void)
{
    size_t stack[HASH_BYTES / sizeof(size_t)];
    wipe_words(stack, sizeof stack);
}

MCV_NOINLINE void mcv_wipe_fixed_base_stack(void)
{
    size_t stack[FIXED_BASE_BYTES / sizeof(size_t)];
    wipe_words(stack, sizeof stack);
}

MCV_NOINLINE void mcv_wipe_variable_base_stack(void)
{
    size_t stack[VARIABLE_BASE_BYTES / sizeof(size_t)];
    wipe_words(stack, sizeof stack);
}
