/* The configuration of the images that run under Valgrind. */
#ifndef __ASSEMBLER__
#include <valgrind/memcheck.h>
#define MCV_DECLASSIFY(limb) ((void)VALGRIND_MAKE_MEM_DEFINED(&(limb), sizeof(limb)))
#endif
