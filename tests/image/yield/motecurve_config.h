/* A user's configuration header, found on the include path. */
#ifndef __ASSEMBLER__
void probe_yield(void);
#endif
#define MCV_YIELD() probe_yield()
