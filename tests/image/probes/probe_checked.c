/* What a checked build does about a broken contract. */
#include "../../../lib/port/port.h"

#if defined(MCV_CHECKED) && defined(__linux__)

#include <stdio.h>
#include <stdlib.h>

void mcv_contract_is_broken(unsigned line, const char *file, const char *condition)
{
    (void)fprintf(stderr, "%s:%u: a contract is broken: %s\n", file, line, condition);
    abort();
}

#elif defined(MCV_CHECKED)

/* A simulator stops on the way in, and names the caller and the line. */
void mcv_contract_is_broken(unsigned line, const char *file, const char *condition)
{
    (void)line;
    (void)file;
    (void)condition;
    for (;;) {
    }
}

#endif
