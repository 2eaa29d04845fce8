// The base instruction set of the MSP430, with the CPUX timing of the FR5969 at no wait states.
// It has no peripherals and no interrupts. A test checks it against mspdebug.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

class Msp430Core
{
public:
    static constexpr unsigned PC = 0, SP = 1, SR = 2;

    // Runs one instruction. Throws std::runtime_error for one that it does not know, and for a word
    // at an odd address, which a real part would silently take from the address below.
    void step();

    uint16_t word(uint16_t address) const { return memory[address] | memory[address + 1U] << 8; }
    void set_word(uint16_t address, uint16_t value);

    std::array<uint8_t, 0x10000> memory{};
    std::array<uint16_t, 16> r{};
    uint64_t cycles = 0;

    // Called after each access to data.
    std::function<void(uint16_t address, unsigned size, bool is_write)> on_access;

private:
    enum Mode { REGISTER, CONSTANT, INDIRECT, IMMEDIATE, INDEXED, ABSOLUTE };

    struct Operand {
        Mode mode;
        uint16_t where; // a register, an address, or the value itself

        bool is_free() const { return mode <= CONSTANT; }
        bool has_index() const { return mode >= INDEXED; }
    };

    uint16_t fetch();
    Operand indexed(unsigned reg);
    Operand source(unsigned reg, unsigned mode);
    uint16_t read(const Operand &operand);
    void write(const Operand &operand, uint16_t value);
    void accessed(uint16_t address, bool is_write);
    void push(uint16_t value);
    void set_flags(uint16_t result, bool carry, bool overflow);
    uint16_t add(uint16_t a, uint16_t b, unsigned carry);

    void jump(uint16_t op);
    void one_operand(uint16_t op);
    void two_operands(uint16_t op);

    uint16_t ones() const { return is_byte ? 0xff : 0xffff; }
    uint16_t sign() const { return is_byte ? 0x80 : 0x8000; }

    bool is_byte = false; // of the present instruction
};
