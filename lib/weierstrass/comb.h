/* The fixed-base table: a signed multi-comb (Hamburg, "Fast and compact elliptic-curve
 * cryptography", 2012).
 *
 * The signs of a recoded scalar are dealt into columns: with spacing s, column j holds the signs
 * j, j + s, j + 2s and so on. Each column is cut into c->comb.blocks digits of c->comb.teeth
 * signs. A block of the table holds the affine multiple of G for each digit of column 0 whose top
 * sign is 1. A multiplication adds one column's digits from the highest down, doubles, and goes on
 * to the column below.
 */
#ifndef MCV_COMB_H
#define MCV_COMB_H

#include "../bignum/recode.h"
#include "point.h"

void mcv_comb_recode(mcv_recoding *r, const mcv_limb *k, const mcv_curve *c);

/* How to get an entry. Reading just the one gives the digit away. */
enum { MCV_READ_ONE_VAR, MCV_SCAN_ALL };

/* Affine r = the table's point for one digit of k. True if the digit is its opposite. */
mcv_mask mcv_comb_point(mcv_limb *r, const mcv_recoding *k, mcv_count column, mcv_count block,
                        const mcv_curve *c, mcv_count how);

#endif
