/* The configuration of the images that run under Valgrind. */
#ifndef __ASSEMBLER__
#include <valgrind/memcheck.h>
#define MCV_DECLASSIFY(pointer, bytes) ((void)VALGRIND_MAKE_MEM_DEFINED(pointer, bytes))
#endif
