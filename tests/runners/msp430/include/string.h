/* As much of the C library as the embedded tests use. */
#include <stddef.h>
int memcmp(const void *a, const void *b, size_t len);
void *memcpy(void *to, const void *from, size_t len);
void *memset(void *to, int byte, size_t len);
