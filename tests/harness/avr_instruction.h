// As much of the AVR instruction set as the checks need to decode.
#pragma once

#include <cstdint>
#include <optional>

namespace avr_instruction
{

enum Pointer : uint8_t { NONE = 0, X = 26, Y = 28, Z = 30 };

struct Access {
    Pointer pointer = NONE;
    int displacement = 0;
    bool is_flash = false;
};

// The memory access of ld, ldd, st, std, lpm or elpm. Others have fixed addresses or use the stack.
inline Access access(uint16_t op)
{
    if ((op & 0xd000) == 0x8000) {
        return {(op & 8) != 0 ? Y : Z, (op & 7) | (op >> 7 & 0x18) | (op >> 8 & 0x20)};
    }
    if ((op & 0xffef) == 0x95c8 || (op & 0xfe0c) == 0x9004) {
        return {Z, 0, true};
    }
    const unsigned mode = op & 15;
    if ((op & 0xfc00) != 0x9000 || mode == 0 || mode == 15) { // the last two: lds, sts, pop, push
        return {};
    }
    const int before = (mode & 3) == 2 ? -1 : 0;
    if (mode >= 12) {
        return {X, before};
    }
    return {mode >= 8 ? Y : Z, before};
}

// call, rcall, icall and eicall.
inline bool is_call(uint16_t op)
{
    return (op & 0xfe0e) == 0x940e || op >> 12 == 0xd || (op & 0xffef) == 0x9509;
}

// lds, sts, jmp and call take a second word.
inline bool is_long(uint16_t op)
{
    return (op & 0xfc0f) == 0x9000 || (op & 0xfe0c) == 0x940c;
}

// sbrc and sbrs.
inline bool skips_on_bit(uint16_t op)
{
    return (op & 0xfc08) == 0xfc00;
}

constexpr uint16_t EOR = 0x2400;

// An instruction without its operands, if it is of a group below. Any other is a kind of its own.
inline uint16_t kind(uint16_t op)
{
    if (op >= 0x0400 && op < 0x3000) { // two registers
        return op & 0xfc00;
    }
    if ((op >= 0x3000 && op < 0x8000) || (op >= 0xc000 && op < 0xf000)) {
        return op & 0xf000; // a register and a constant, rjmp and rcall
    }
    if (op >= 0xf000) { // branches, which keep their condition, and then bld, bst, sbrc and sbrs
        return op & (op < 0xf800 ? 0xfc07 : 0xfe00);
    }
    return op;
}

// The cycles of an instruction that computes on registers alone, or else 0.
inline unsigned arithmetic_cycles(uint16_t op)
{
    const bool is_product = op >> 9 == 1 || op >> 10 == 0x27;
    const bool is_on_word = op >> 9 == 0x4b; // adiw and sbiw
    if (is_product || is_on_word) {
        return 2;
    }
    const bool has_two_operands = op < 0x8000 && op >> 10 != 4; // but for cpse, which skips
    const bool has_one_operand = (op & 0xfe08) == 0x9400 || (op & 0xfe0f) == 0x940a;
    const bool is_ldi = op >> 12 == 0xe;
    const bool is_bld_or_bst = op >> 10 == 0x3e;
    return has_two_operands || has_one_operand || is_ldi || is_bld_or_bst ? 1 : 0;
}

// An out to SPL or SPH.
inline bool writes_half_of_sp(uint16_t op)
{
    return (op & 0xfe0f) == 0xbe0d || (op & 0xfe0f) == 0xbe0e;
}

// For an instruction that consumes the carry: the one that acts as it would with the carry clear.
inline std::optional<uint16_t> without_carry(uint16_t op)
{
    if ((op & 0xfc00) == 0x1c00) { // adc and rol: add
        return op & ~0x1000;
    }
    if ((op & 0xfc00) == 0x0800 || (op & 0xfc00) == 0x0400 || (op & 0xf000) == 0x4000) {
        return op | 0x1000; // sbc, cpc and sbci: sub, cp and subi
    }
    if ((op & 0xfe0f) == 0x9407) { // ror: lsr
        return op - 1;
    }
    if ((op & 0xfc07) == 0xf000) { // brcs: nop
        return 0;
    }
    if ((op & 0xfc07) == 0xf400) { // brcc: rjmp
        return 0xc000 | ((((op >> 3 & 0x7f) ^ 0x40) - 0x40) & 0xfff);
    }
    return std::nullopt;
}

} // namespace avr_instruction
