/* The two sides of examples/edhoc against each other, with the longest identifiers and credentials:
 * each byte of each message altered, each message cut, and what the calls leave behind. */
#include "../../../examples/edhoc/edhoc.h"
#include "../../embedded/check.h"

static const uint8_t zeros[sizeof(edhoc_session)];
static uint8_t noise[EDHOC_MAX_CREDENTIAL_BYTES + 2];
static edhoc_setup setup[2];
static edhoc_session initiator, responder;
static edhoc_oscore keys_i, keys_r;
static edhoc_message message[4]; /* by number */

#define IS_WIPED(object) (memcmp((const uint8_t *)&(object), zeros, sizeof(object)) == 0)

static void make_setups(void)
{
    for (size_t i = 0; i < sizeof noise; i++) {
        noise[i] = (uint8_t)i;
    }
    for (uint8_t i = 0; i < 2; i++) {
        const edhoc_id id = {EDHOC_MAX_ID_BYTES, {i}};
        setup[i].connection = id;
        setup[i].own = (edhoc_credential){id, noise + i, EDHOC_MAX_CREDENTIAL_BYTES};
        setup[1 - i].peer = setup[i].own;
        CHECK_OK(mcv_keygen(&mcv_p256, setup[i].private_key, setup[1 - i].peer_key, noise + 2 + i));
    }
}

/* The message ends where its block does, so that AddressSanitizer sees a read past it. */
static edhoc_result deliver(int number)
{
    const size_t len = message[number].len;
    uint8_t *block = malloc(1 + len);
    edhoc_result result;

    if (block == NULL) {
        abort();
    }
    const uint8_t *in = memcpy(block + 1, message[number].bytes, len);
    if (number == 1) {
        result = edhoc_respond(&responder, &message[2], &setup[1], noise + 1, in, len);
        CHECK(result == EDHOC_OK || (IS_WIPED(responder) && IS_WIPED(message[2])));
    } else if (number == 2) {
        result = edhoc_initiator_finish(&initiator, &keys_i, &message[3], in, len);
        CHECK(IS_WIPED(initiator));
        CHECK(result == EDHOC_OK || (IS_WIPED(keys_i) && IS_WIPED(message[3])));
    } else {
        result = edhoc_responder_finish(&responder, &keys_r, in, len);
        CHECK(IS_WIPED(responder) && (result == EDHOC_OK || IS_WIPED(keys_r)));
    }
    free(block);
    return result;
}

static void run_until(int number)
{
    memset(&keys_i, 0xa5, sizeof keys_i);
    memset(&keys_r, 0x5a, sizeof keys_r);
    memset(message, 0xa5, sizeof message);
    CHECK(edhoc_initiate(&initiator, &message[1], &setup[0], noise) == EDHOC_OK);
    for (int earlier = 1; earlier < number; earlier++) {
        CHECK(deliver(earlier) == EDHOC_OK);
    }
}

int main(void)
{
    make_setups();
    run_until(4);
    CHECK_BYTES(keys_i.master_secret, keys_r.master_secret);
    CHECK_BYTES(keys_i.master_salt, keys_r.master_salt);
    CHECK(deliver(3) == EDHOC_MISUSE && deliver(2) == EDHOC_MISUSE);

    run_until(3);
    initiator = responder;
    CHECK(deliver(2) == EDHOC_MISUSE);

    for (int number = 1; number <= 3; number++) {
        run_until(number);
        const edhoc_message whole = message[number];
        const edhoc_session saved_i = initiator, saved_r = responder;
        for (size_t at = 0; at < whole.len; at++) {
            initiator = saved_i, responder = saved_r, message[number] = whole;
            message[number].len = at;
            CHECK(deliver(number) == EDHOC_MALFORMED);

            /* Nothing protects message_1 until the initiator sees the answer to it. */
            initiator = saved_i, responder = saved_r, message[number] = whole;
            message[number].bytes[at] ^= (uint8_t)(1U << at % 8);
            CHECK(deliver(number) != EDHOC_OK || (number == 1 && deliver(2) != EDHOC_OK));
        }
    }
    return 0;
}
