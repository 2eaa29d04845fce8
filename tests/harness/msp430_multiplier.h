// The unsigned modes of the MSP430's hardware multiplier, with the latencies that TI gives for the
// FR5969's in fractional mode. Where a real one would give an unpredictable result, this throws
// std::runtime_error. It assumes, as the kernels do, that only a product changes SUMEXT.
#pragma once

#include <array>
#include <cstdint>

class Msp430Multiplier
{
public:
    enum Register {
        MPY = 0x00,
        MAC = 0x04,
        OP2 = 0x08,
        RESLO = 0x0a,
        RESHI = 0x0c,
        SUMEXT = 0x0e,
        MPY32L = 0x10,
        MPY32H = 0x12,
        MAC32L = 0x18,
        MAC32H = 0x1a,
        OP2L = 0x20,
        OP2H = 0x22,
        RES0 = 0x24,
    };

    static constexpr unsigned CARRY = 4; // the place of SUMEXT among the results

    // The place among the results of the register at an offset.
    static unsigned result_at(unsigned offset);

    Msp430Multiplier(uint16_t base, unsigned bits) : base(base), size(bits == 32 ? 0x2c : 0x10) {}

    uint16_t offset_of(uint16_t address) const { return address - base; }
    bool has(uint16_t address) const { return offset_of(address) < size; }

    // `now` is the cycle of the access.
    uint16_t read(uint16_t address, uint64_t now) const;
    void write(uint16_t address, uint16_t value, uint64_t now);

    // SUMEXT, the carry out of the accumulator, with no regard to timing.
    uint16_t carry_address() const;
    uint16_t &carry() { return results.back(); }

private:
    using Latencies = std::array<unsigned, 5>;

    void multiply(uint32_t second, unsigned words);
    void delay(const Latencies &latencies, uint64_t now);

    uint16_t base;
    uint16_t size;

    uint32_t first = 0;
    unsigned first_words = 1;
    bool accumulates = false;
    uint16_t second_low = 0;
    bool awaits_second_high = false;

    std::array<uint16_t, 5> results{}; // RES0 to RES3, and SUMEXT
    std::array<uint64_t, 5> ready{};   // the cycle from which each may be read
};
