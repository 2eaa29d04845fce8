/* The runtime routines that test programs need, since clang for MSP430 comes with none. */
#include <stddef.h>
#include <stdint.h>

void *memcpy(void *to, const void *from, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    }
    return to;
}

void *memmove(void *to, const void *from, size_t len)
{
    if (to <= from) {
        return memcpy(to, from, len);
    }
    while (len-- != 0) {
        ((uint8_t *)to)[len] = ((const uint8_t *)from)[len];
    }
    return to;
}

void *memset(void *to, int byte, size_t len)
{
    for (size_t i = 0; i < len; i++) {
        ((uint8_t *)to)[i] = (uint8_t)byte;
    }
    return to;
}

int memcmp(const void *a, const void *b, size_t len)
{
    int difference = 0;
    for (size_t i = 0; i < len && difference == 0; i++) {
        difference = ((const uint8_t *)a)[i] - ((const uint8_t *)b)[i];
    }
    return difference;
}

/* It branches on its operands, as real ones do, so the checks show it if a secret comes here. */
unsigned __mspabi_mpyi(unsigned a, unsigned b) /* NOLINT(bugprone-reserved-identifier) */
{
    unsigned product = 0;
    for (; b != 0; a <<= 1, b >>= 1) {
        if ((b & 1U) != 0) {
            product += a;
        }
    }
    return product;
}
