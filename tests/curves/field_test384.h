/* Kernels for p = 2^384 - 2^128 - 2^96 + 2^32 - 1, under the contract of lib/field/field.h. */
#ifndef MCV_FIELD_TEST384_H
#define MCV_FIELD_TEST384_H

#include "../../lib/field/field.h"

mcv_binary_kernel mcv_test384_add, mcv_test384_sub, mcv_test384_mul;
mcv_unary_kernel mcv_test384_sqr, mcv_test384_half;

#endif
