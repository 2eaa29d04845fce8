// The base instruction set of the MSP430, with the CPUX timing of the FR5969 at no wait states.
// It has both multipliers: the 16-bit one where the older families do, and the FR5969's. Tests
// check it against mspdebug and against the published timing.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "msp430_multiplier.h"

namespace msp430_instruction
{

enum OneOperand { RRC, SWPB, RRA, SXT, PUSH, CALL, RETI };
enum TwoOperands { MOV = 4, ADD, ADDC, SUBC, SUB, CMP, DADD, BIT, BIC, BIS, XOR, AND };

constexpr unsigned CONSTANT_GENERATOR = 3;

} // namespace msp430_instruction

class Msp430Core
{
public:
    static constexpr unsigned PC = 0, SP = 1, SR = 2;
    enum Flag : uint16_t { CARRY = 1, ZERO = 2, NEGATIVE = 4, GIE = 8, OVERFLOWED = 0x100 };

    // Runs one instruction. Throws std::runtime_error for one that it does not know, and for what a
    // real part would silently get wrong: a word at an odd address, or a misuse of the multiplier.
    void step();

    // Enters a handler, unless interrupts are masked. Returns whether it did.
    bool interrupt(uint16_t handler);

    // About the instruction that starts with this word.
    static unsigned length(uint16_t op);
    static bool consumes_carry(uint16_t op);
    static bool is_call(uint16_t op) { return op >> 7 == (0x20 | msp430_instruction::CALL); }

    // Whether it gives PC a whole new value, as a call, a branch and a return do.
    static bool loads_pc(uint16_t op)
    {
        return (op & 0xf08f) == msp430_instruction::MOV << 12 || is_call(op) ||
               op >> 7 == (0x20 | msp430_instruction::RETI);
    }

    // The SUMEXT that the instruction at `pc` reads with these registers, or null.
    uint16_t *sumext_read_at(uint16_t pc, const std::array<uint16_t, 16> &registers);

    uint16_t word(uint32_t address) const { return memory[address] | memory[address + 1U] << 8; }
    void set_word(uint16_t address, uint16_t value);
    uint16_t code_word(uint16_t address) const { return word(code_space + address); }

    // Instructions come from `code_space` up. From OWN_CODE_SPACE on, they have banks to
    // themselves.
    std::array<uint8_t, 0x40000> memory{};
    uint32_t code_space = 0;
    static constexpr uint32_t OWN_CODE_SPACE = 0x10000;

    std::array<uint16_t, 16> r{};
    uint64_t cycles = 0;

    // Called after each access to data, other than the multiplier's registers.
    std::function<void(uint16_t address, unsigned size, bool is_write)> on_access;

    // Called before each access to those, with 0 for the 16-bit multiplier and 1 for the other.
    std::function<void(size_t multiplier, unsigned offset, bool is_write)> on_multiplier;

private:
    enum Mode { REGISTER, CONSTANT, INDIRECT, IMMEDIATE, INDEXED, ABSOLUTE };

    struct Operand {
        Mode mode;
        uint16_t where; // a register, an address, or the value itself

        bool is_free() const { return mode <= CONSTANT; }
        bool is_in_memory() const { return mode == INDIRECT || has_index(); }
        bool has_index() const { return mode >= INDEXED; }
        unsigned source_cycles() const { return is_free() ? 1 : 2 + (has_index() ? 1 : 0); }
    };

    uint16_t fetch();
    Operand indexed(unsigned reg);
    Operand source(unsigned reg, unsigned mode);
    uint16_t read(const Operand &operand);
    void write(const Operand &operand, uint16_t value);
    void accessed(uint16_t address, bool is_write);
    Msp430Multiplier *multiplier_at(uint16_t address, bool is_write);
    void push(uint16_t value);
    uint16_t pop();
    void set_flags(uint16_t result, bool carry, bool overflow);
    uint16_t add(uint16_t a, uint16_t b, unsigned carry);

    void jump(uint16_t op);
    void one_operand(uint16_t op);
    void two_operands(uint16_t op);

    uint16_t ones() const { return is_byte ? 0xff : 0xffff; }
    uint16_t sign() const { return is_byte ? 0x80 : 0x8000; }

    std::array<Msp430Multiplier, 2> multipliers = {{{0x130, 16}, {0x4c0, 32}}};
    bool is_byte = false; // of the present instruction

    // A change to GIE takes hold only after the next instruction. These are its values before the
    // present instruction and before the previous one.
    bool is_enabled = false;
    bool was_enabled = false;
};
