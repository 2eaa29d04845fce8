/* The two sides of examples/spake2plus against each other, and what each call leaves behind. */
#include "../../../examples/spake2plus/spake2plus.h"
#include "../../embedded/check.h"

static const spake_names names = {{(const uint8_t *)"test", 4}, {NULL, 0}, {NULL, 0}};
static const uint8_t zeros[sizeof(spake_prover)];

#define CHECK_ZEROS(object) CHECK(memcmp(&(object), zeros, sizeof(object)) == 0)

static uint8_t password[SPAKE_STRETCHED_BYTES], seed[SPAKE_SEED_BYTES + 1];
static uint8_t share_p[SPAKE_SHARE_BYTES], confirm_p[SPAKE_CONFIRM_BYTES], key_p[SPAKE_KEY_BYTES];
static uint8_t share_v[SPAKE_SHARE_BYTES], confirm_v[SPAKE_CONFIRM_BYTES], key_v[SPAKE_KEY_BYTES];
static spake_record record;
static spake_prover prover;
static spake_verifier verifier;

static mcv_status respond(void)
{
    return spake_verifier_respond(&verifier, share_v, confirm_v, &record, &names, share_p,
                                  seed + 1);
}

static mcv_status finish_proving(void)
{
    return spake_prover_finish(&prover, key_p, confirm_p, &names, share_v, confirm_v);
}

static void begin(void)
{
    memset(key_p, 1, sizeof key_p);
    memset(key_v, 2, sizeof key_v);
    memset(confirm_p, 3, sizeof confirm_p);
    CHECK_OK(spake_prover_start(&prover, share_p, password, seed));
    CHECK_OK(respond());
}

static void both_finish(mcv_status status)
{
    CHECK(finish_proving() == status);
    CHECK(spake_verifier_finish(&verifier, key_v, confirm_p) == status);
    CHECK_BYTES(key_p, key_v);
    CHECK_ZEROS(prover);
    CHECK_ZEROS(verifier);
    if (status != MCV_OK) {
        CHECK_ZEROS(key_p);
        CHECK_ZEROS(confirm_p);
    }
}

int main(void)
{
    for (size_t i = 0; i < sizeof password; i++) {
        password[i] = seed[i % sizeof seed] = (uint8_t)(7 * i + 1);
    }
    CHECK_OK(spake_register(&record, password));
    begin();
    both_finish(MCV_OK);
    CHECK(memcmp(key_p, zeros, sizeof key_p) != 0);
    both_finish(MCV_ERR_STATE);

    password[sizeof password - 1] ^= 1;
    begin();
    both_finish(MCV_ERR_TAG_MISMATCH);

    /* A first call that fails ends the run that was under way too. */
    begin();
    CHECK(spake_prover_start(&prover, share_p, password, zeros) == MCV_ERR_SEED);
    CHECK_ZEROS(share_p);
    CHECK(respond() == MCV_ERR_POINT_PREFIX);
    CHECK_ZEROS(share_v);
    CHECK_ZEROS(confirm_v);
    both_finish(MCV_ERR_STATE);

    memset(password + sizeof password / 2, 0, sizeof password / 2);
    CHECK(spake_register(&record, password) == MCV_ERR_PRIVATE_KEY);
    CHECK_ZEROS(record);
    return 0;
}
