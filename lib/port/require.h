/* Contracts that a compiler or a checked build asserts. */
#ifndef MCV_REQUIRE_H
#define MCV_REQUIRE_H

/* A condition on public values that the caller must have met. Where MCV_CHECKED is defined, a false
 * one stops the program. Elsewhere it is compiled but never evaluated. */
#ifdef MCV_CHECKED
#define MCV_REQUIRE(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define MCV_REQUIRE(condition) ((void)sizeof(!(condition)))
#endif

/* C99 has no _Static_assert. The name says what holds, and shows in the error. */
#define MCV_STATIC_ASSERT(name, condition) typedef char name[(condition) ? 1 : -1]

#endif
