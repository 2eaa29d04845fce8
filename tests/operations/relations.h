// Relations between the operands of a Weierstrass curve's operations, for Operation::relate.
#pragma once

#include "../reference/curve.h"
#include "operation.h"

// The points that an addition to q may get wrong: q, its double, another with its y if there is
// one, and the opposite of each.
std::vector<Point> relatives_of(const Curve &c, const Point &q);

void aim_sum(Case &c, Random &random);
void aim_product(Case &c, Random &random);
void aim_square(Case &c, Random &random);
void make_signature_valid(Case &c, Random &random);
void make_message_signature_valid(Case &c, Random &random);
void make_s_zero(Case &c, Random &random);
void make_points_related(Case &c, Random &random);
void make_scalars_related(Case &c, Random &random);
void make_mqv_infinite(Case &c, Random &random);
