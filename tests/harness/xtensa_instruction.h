// The fields of an instruction, with the names that the Xtensa ISA Reference Manual gives them.
#pragma once

#include <cstdint>

struct XtensaInstruction {
    explicit XtensaInstruction(uint32_t word)
        : word(word & 0xffffff), op0(word & 15), t(word >> 4 & 15), s(word >> 8 & 15),
          r(word >> 12 & 15), op1(word >> 16 & 15), op2(word >> 20 & 15), imm8(word >> 16 & 255)
    {
    }

    uint32_t word, op0, t, s, r, op1, op2, imm8;
};
