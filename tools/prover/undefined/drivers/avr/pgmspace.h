/* Stands in for avr-libc's header. To the analysis, flash is memory that cannot be written. */
#include <string.h>

#define memcpy_P memcpy
