/* How Ted127 multiplies both G and any other point: by a comb whose signs are quarter turns.
 *
 * psi acts on the subgroup as i does on the plane, so a scalar can be spelled in base 2 with the
 * four signs psi^q, each of which is worth two bits. With n digits, digit m has as its teeth the
 * signs m, m + n and so on. Call those q0, q1... and the points that they multiply P0, P1... Then
 *
 *   psi^q0 P0 + psi^q1 P1 + psi^q2 P2 = psi^q2 (P2 + psi^(q1 - q2) (P1 + psi^(q0 - q1) P0)),
 *
 * and the table holds only what is in the outer brackets: at entry 4 (q0 - q1) + (q1 - q2), with
 * each difference modulo 4, or for two teeth at entry q0 - q1. It has a block of such entries for
 * every `spacing` digits, and doublings reach the digits between.
 */
#ifndef MCV_TED127_COMB_H
#define MCV_TED127_COMB_H

#include "ted127.h"

/* Replaces k by its signs. Sign t is psi^q, where bit t and bit 128 + t are 11, 10, 00 or 01 for q
 * from 0 to 3.
 *
 * With mcv_ted_lattice_of_two and 2 words, k P is the sum of 2^t sign(t) P for t below 126. With
 * mcv_ted_lattice_of_four and 4 words, it is that of 2^t (sign(t) P + sign(64 + t) phi(P)) for t
 * below 64. */
void mcv_ted_split(mcv_limb *k, const mcv_limb *lattice, mcv_count words);

/* Deals the signs into `count` digits of a byte each. One has its last tooth in its two lowest
 * bits, and the number of its entry above them. */
void mcv_ted_recode(uint8_t *digits, const mcv_limb *signs, mcv_count count, mcv_count teeth);

/* Working p = the sum of the digits. A table with 4 entries to a block is in RAM and has one block,
 * and one with 16 is declared with MCV_FLASH. The Cortex-M4 has it in assembly. */
void mcv_ted_comb(mcv_limb *p, const uint8_t *digits, const mcv_limb *table, mcv_count entries,
                  mcv_count count, mcv_count spacing);

/* MCV_YIELD(), for that assembly. */
void mcv_ted_yield(void);

#endif
