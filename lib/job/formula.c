#include "formula.h"

static inline mcv_limb *operand(mcv_limb *registers, uint8_t number, const mcv_field *f)
{
    return registers + mcv_byte_product(number & 15U, f->p.limbs);
}

void mcv_evaluate(mcv_limb *registers, const mcv_line *formula, const mcv_field *f)
{
    for (;;) {
        mcv_line line;
        mcv_flash_read(&line, formula++, sizeof line);
        const uint8_t operation = line.operation_and_r >> 4;
        if (operation == MCV_ENDS) {
            return;
        }
        mcv_binary_kernel *kernel = operation == MCV_MULTIPLIES ? f->mul
                                    : operation == MCV_ADDS     ? f->add
                                                                : f->sub;
        kernel(operand(registers, line.operation_and_r, f),
               operand(registers, line.a_and_b >> 4, f), operand(registers, line.a_and_b, f), f);
    }
}
