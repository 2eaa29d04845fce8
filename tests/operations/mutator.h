// Makes and changes cases, knowing what each operand is.
#pragma once

#include "operation.h"

Case random_case(const Operation &operation, const Curve &curve, Random &random);
void mutate_case(Case &c, Random &random);

// Relations between operands, for Operation::relate.
void aim_sum(Case &c, Random &random);
void aim_product(Case &c, Random &random);
void aim_square(Case &c, Random &random);
void make_signature_valid(Case &c, Random &random);
void make_message_signature_valid(Case &c, Random &random);
void make_s_zero(Case &c, Random &random);
void make_mqv_infinite(Case &c, Random &random);
