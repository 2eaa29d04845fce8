/* Checks small enough for a part with 2 KB of RAM: a failure gives only its line. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_at(int condition, int line)
{
    if (!condition) {
        fputs("FAILED at line ", stdout);
        for (int place = 100; place != 0; place /= 10) {
            putchar('0' + line / place % 10);
        }
        putchar('\n');
        exit(EXIT_FAILURE);
    }
}

#define CHECK(condition) check_at(condition, __LINE__)
#define CHECK_OK(call)   CHECK((call) == MCV_OK)

/* `want` is an array. */
#define CHECK_BYTES(got, want) CHECK(memcmp(got, want, sizeof(want)) == 0)

#endif
