// Makes and changes cases, knowing what each operand is.
#pragma once

#include "operation.h"

Case random_case(const Operation &operation, const Domain &domain, Random &random);
void mutate_case(Case &c, Random &random);

// Flips a bit, changes a byte near the start, or drops or inserts a byte.
void damage(Bytes &bytes, Random &random);

// 32, or more if a field of curves() is longer.
size_t number_bytes();

// The domain of operations that need no curve. Its kinds of operand are n, an awkward number of
// number_bytes(), and b, bytes of any length.
Domain any_bytes();
