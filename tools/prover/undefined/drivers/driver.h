/* What the drivers share. A driver is a program whose inputs stand for every value at once, so
 * that one run of Eva covers them all. Its buffers have the exact sizes that the library is
 * promised, and its outputs start uninitialized. */
#ifndef DRIVER_H
#define DRIVER_H

#include <motecurve/base.h>

/*@ requires \valid((char *)bytes + (0 .. len - 1));
    assigns ((char *)bytes)[0 .. len - 1] \from \nothing;
    ensures \initialized((char *)bytes + (0 .. len - 1)); */
void make_any(void *bytes, size_t len);

/* The same, but bytes that were not initialized still are not. */
/*@ requires \valid((char *)bytes + (0 .. len - 1));
    assigns ((char *)bytes)[0 .. len - 1] \from \nothing; */
void vary(void *bytes, size_t len);

/*@ requires is_set: \initialized((char *)bytes + (0 .. len - 1));
    assigns \nothing; */
void must_be_set(const void *bytes, size_t len);

/*@ requires holds: condition != 0;
    assigns \nothing; */
void must_hold(int condition);

#define ANY(object)         make_any(&(object), sizeof(object))
#define MUST_BE_SET(object) must_be_set(&(object), sizeof(object))

/* Eva finds no fault in code that it takes for dead. So a claim fails unless each of these marks is
 * passed. */
void Frama_C_show_each_mark(int line);
#define MARK() Frama_C_show_each_mark(__LINE__)

/* A mark for a call that may refuse its inputs, but must be able to take them. Its status ends with
 * the block, so that Eva goes on from one state and not from one for each status. */
#define MAY_SUCCEED(call)                                                                          \
    do {                                                                                           \
        const mcv_status status = (call);                                                          \
        if (status == MCV_OK) {                                                                    \
            MARK();                                                                                \
        }                                                                                          \
    } while (0)

#endif
