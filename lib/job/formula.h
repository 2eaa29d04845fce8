/* Field arithmetic as a table of operations on registers, which takes a fifth of the flash of calls
 * and a few more cycles. */
#ifndef MCV_FORMULA_H
#define MCV_FORMULA_H

#include "../field/field.h"

enum { FORMULA_END, FE_ADD, FE_SUB, FE_MUL };

/* r = a + b, a - b or a * b. A register is named by its offset in limbs. */
typedef struct mcv_formula_line {
    uint8_t operation;
    uint8_t r, a, b;
} mcv_formula_line;

/* The formula is declared with MCV_FLASH. */
void mcv_evaluate(mcv_limb *registers, const mcv_formula_line *formula, const mcv_field *f);

#endif
