/* The firmware of tools/demo: a node that agrees a secret with a peer and trades signatures.
 *
 * It reads its private key, the peer's SEC 1 point, a message and the peer's DER signature, each
 * after a byte that gives its length. For each step it prints a name, the cost and the result.
 */
#include <motecurve.h>
#include <stdio.h>
#include <stdlib.h>

#include "board.h"

static size_t receive(uint8_t *buffer, size_t capacity)
{
    const size_t len = (size_t)getchar();
    if (len > capacity || fread(buffer, 1, len, stdin) != len) {
        puts("bad request");
        exit(EXIT_FAILURE);
    }
    return len;
}

static void require(mcv_status status)
{
    if (status != MCV_OK) {
        printf("status %d\n", status);
        exit(EXIT_FAILURE);
    }
}

static void begin(const char *name)
{
    printf("%s ", name);
    BOARD_REGISTER(BOARD_METER) = BOARD_METER_START;
}

static void end(mcv_status status)
{
    BOARD_REGISTER(BOARD_METER) = BOARD_METER_STOP;
    require(status);
}

static void send(const uint8_t *bytes, size_t len)
{
    while (len-- != 0) {
        printf("%02x", *bytes++);
    }
    putchar('\n');
}

int main(void)
{
    const mcv_curve *curve = &CURVE;
    const size_t field_bytes = mcv_field_bytes(curve);
    uint8_t priv[MCV_MAX_SCALAR_BYTES];
    uint8_t peer[2 * MCV_MAX_FIELD_BYTES];
    uint8_t message[64];
    uint8_t buffer[MCV_DER_MAX_BYTES(MCV_MAX_SCALAR_BYTES)];

    receive(priv, sizeof priv);
    size_t len = receive(buffer, sizeof buffer);
    require(mcv_point_from_sec1(curve, peer, buffer, len));
    const size_t message_len = receive(message, sizeof message);

    begin("public_key");
    end(mcv_public_key(curve, buffer, priv));
    require(mcv_point_to_sec1(curve, buffer, buffer));
    send(buffer, 2 * field_bytes + 1);

    begin("ecdh");
    end(mcv_ecdh(curve, buffer, priv, peer));
    send(buffer, field_bytes); /* real firmware would derive a key from it, and never send it */

    begin("sign_message");
    end(mcv_sign_message(curve, buffer, priv, message, message_len));
    require(mcv_signature_to_der(curve, buffer, &len, sizeof buffer, buffer));
    send(buffer, len);
    mcv_wipe(priv, sizeof priv);

    len = receive(buffer, sizeof buffer);
    require(mcv_signature_from_der(curve, buffer, buffer, len));
    begin("verify_message");
    end(mcv_verify_message(curve, buffer, peer, message, message_len));
    send(buffer, 0);
    return 0;
}
