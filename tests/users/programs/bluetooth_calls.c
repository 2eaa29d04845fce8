/* The two sides of examples/bluetooth against each other: calls out of order, and what is left. */
#include "../../../examples/bluetooth/pairing.h"
#include "../../embedded/check.h"

enum { STEPS = 7 };

static const uint8_t zeros[sizeof(pairing)];
static pairing a, b;
static uint8_t key_a[PAIRING_KEY_BYTES], key_b[PAIRING_KEY_BYTES];
static uint8_t confirm[16], nonce_a[16], nonce_b[16], check_a[16], check_b[16];
static uint8_t ltk_a[16], ltk_b[16];
static uint32_t number_a, number_b;

static const struct {
    pairing *side;
    void *output;
    size_t len;
} steps[STEPS] = {{&b, confirm, 16}, {&a, nonce_a, 16}, {&b, nonce_b, 16}, {&a, &number_a, 4},
                  {&a, check_a, 16}, {&b, ltk_b, 16},   {&a, ltk_a, 16}};

static pairing_result take(int step)
{
    switch (step) {
    case 0:
        return pairing_peripheral_commit(&b, confirm, key_a);
    case 1:
        return pairing_central_reveal(&a, nonce_a, key_b, confirm);
    case 2:
        return pairing_peripheral_reveal(&b, nonce_b, &number_b, nonce_a);
    case 3:
        return pairing_central_number(&a, &number_a, nonce_b);
    case 4:
        return pairing_central_check(&a, check_a);
    case 5:
        return pairing_peripheral_finish(&b, ltk_b, check_b, check_a);
    default:
        return pairing_central_finish(&a, ltk_a, check_b);
    }
}

static void pair_until(int end)
{
    static const pairing_device central = {{1}, {1}}, peripheral = {{2}, {4}};
    uint8_t random[PAIRING_RANDOM_BYTES + 1];

    for (size_t i = 0; i < sizeof random; i++) {
        random[i] = (uint8_t)i;
    }
    CHECK(pairing_start(&a, key_a, PAIRING_CENTRAL, &central, &peripheral, random) == PAIRING_OK);
    CHECK(!pairing_start(&b, key_b, PAIRING_PERIPHERAL, &central, &peripheral, random + 1));
    for (int step = 0; step < end; step++) {
        CHECK(take(step) == PAIRING_OK);
    }
}

static int is_awaited(int step, int done)
{
    while (done < step && steps[done].side != steps[step].side) {
        done++;
    }
    return done == step;
}

int main(void)
{
    pair_until(STEPS);
    CHECK(number_a == number_b && memcmp(ltk_a, ltk_b, 16) == 0 && memcmp(ltk_a, zeros, 16) != 0);
    CHECK_BYTES((const uint8_t *)&a, zeros);
    CHECK_BYTES((const uint8_t *)&b, zeros);

    for (int done = 0; done <= STEPS; done++) {
        for (int step = 0; step < STEPS; step++) {
            if (!is_awaited(step, done)) {
                pair_until(done);
                memset(steps[step].output, 0xa5, steps[step].len);
                CHECK(take(step) == PAIRING_UNSPECIFIED);
                CHECK(memcmp(steps[step].output, zeros, steps[step].len) == 0);
                CHECK_BYTES((const uint8_t *)steps[step].side, zeros);
            }
        }
    }
    return 0;
}
