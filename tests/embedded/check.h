/* Checks for a part with 2 KB of RAM and no division: a failure gives only its line, below 256. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_at(int condition, unsigned line)
{
    if (!condition) {
        for (const char *text = "FAILED at line 0x"; *text != '\0'; text++) {
            putchar(*text);
        }
        putchar("0123456789abcdef"[line >> 4 & 15]);
        putchar("0123456789abcdef"[line & 15]);
        putchar('\n');
        exit(EXIT_FAILURE);
    }
}

static inline int all_are(const unsigned char *bytes, size_t len, unsigned char value)
{
    while (len != 0 && bytes[len - 1] == value) {
        len--;
    }
    return len == 0;
}

#define CHECK(condition) check_at(condition, __LINE__)
#define CHECK_OK(call)   CHECK((call) == MCV_OK)

/* `want` is an array. */
#define CHECK_BYTES(got, want) CHECK(memcmp(got, want, sizeof(want)) == 0)

#endif
