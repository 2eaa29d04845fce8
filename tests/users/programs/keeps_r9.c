/* For -ffixed-r9, with MCV_YIELD() as hook(): every call of the hook finds main's r9. */
#include <motecurve.h>

#include "../../embedded/check.h"

#define BITS 640 /* the least at which a product yields */
#define MARK 0x600dba5eUL

static unsigned long calls;

void hook(void)
{
    uint32_t r9;
    __asm__ volatile("mov %0, r9" : "=r"(r9));
    if (r9 != MARK) {
        puts("FAILED: the hook finds r9 changed");
        exit(EXIT_FAILURE);
    }
    calls++;
}

/* Whether the hook has run since the last time that this was asked. */
static int has_yielded(void)
{
    const unsigned long seen = calls;
    calls = 0;
    return seen != 0;
}

int main(void)
{
    static const mcv_test *const curves[] = {
        &mcv_test_ted127,     &mcv_test_p256,        &mcv_test_curve25519,
        &mcv_test_opf160_glv, &mcv_test_opf160_mont, &mcv_test_p224,
        &mcv_test_p384,       &mcv_test_secp256k1,   NULL};
    static mcv_opf field[MCV_OPF_SPACE(BITS)];
    static mcv_opf_word x[MCV_OPF_WORDS(BITS)];

    __asm__ volatile("mov r9, %0" : : "r"(MARK));
    for (const mcv_test *const *test = curves; *test != NULL; test++) {
        CHECK(mcv_self_test(*test) == MCV_OK && has_yielded());
    }
    CHECK_OK(mcv_opf_init(field, sizeof field, MCV_OPF_MAX_U, BITS));
    CHECK(mcv_opf_mul(field, x, x, x) == MCV_OK && has_yielded());
    CHECK(mcv_opf_sqr(field, x, x) == MCV_OK && has_yielded());
    CHECK(mcv_opf_invert(field, x, x) == MCV_OK && has_yielded());
    return 0;
}
