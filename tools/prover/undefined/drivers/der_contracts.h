/* The contracts of three functions of lib/protocol/der.c. The safety of the first two rests on a
 * relation between a pointer and a length, which Eva cannot follow. So WP proves them, for any
 * sizes, and der.c here shows that their caller meets them. */
#ifndef DER_CONTRACTS_H
#define DER_CONTRACTS_H

#include <stddef.h>
#include <stdint.h>

/*@ requires \valid(value + (0 .. size - 1));
    requires \base_addr(in) == \base_addr(end) && 0 <= end - in < 128;
    requires \valid_read(in + (0 .. end - in - 1));
    requires \base_addr(value) != \base_addr(in);
    assigns value[0 .. size - 1];
    ensures \result != \null ==> \base_addr(\result) == \base_addr(in);
    ensures \result != \null ==> 0 < \result - in <= end - in; */
static const uint8_t *read_integer(uint8_t *value, size_t size, const uint8_t *in,
                                   const uint8_t *end);

/*@ requires size > 0 && \valid(sig + (0 .. 2 * size - 1));
    requires \valid_read(der + (0 .. len - 1));
    requires \base_addr(sig) != \base_addr(der); */
static int read_sequence(uint8_t *sig, size_t size, const uint8_t *der, size_t len);

/* The value must also not be 0. der_integer.c shows that it never is, and proves the contract. */
/*@ requires \valid(out + (0 .. size + 2));
    requires \initialized(value + (0 .. size - 1));
    requires \separated(out + (0 .. size + 2), value + (0 .. size - 1));
    assigns out[0 .. size + 2] \from \nothing;
    assigns \result \from out;
    ensures \subset(\result, out + (3 .. size + 3)); */
static uint8_t *write_integer(uint8_t *out, const uint8_t *value, size_t size);

#endif
