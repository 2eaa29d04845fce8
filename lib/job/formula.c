#include "formula.h"

#include "../port/flash.h"
#include "../weierstrass/ladder.h"

#if defined(MCV_SMALL) || MCV_Z_FREE_LADDER

MCV_NOINLINE void mcv_evaluate(mcv_limb *registers, const mcv_formula_line *formula,
                               const mcv_field *f)
{
    mcv_formula_line line;

    for (;;) {
        mcv_flash_read(&line, formula++, sizeof line);
        if (line.operation == FORMULA_END) {
            break;
        }
        mcv_binary_kernel *kernel = line.operation == FE_MUL   ? f->mul
                                    : line.operation == FE_ADD ? f->add
                                                               : f->sub;
        kernel(registers + line.r, registers + line.a, registers + line.b, f);
        MCV_YIELD();
    }
}

#endif
