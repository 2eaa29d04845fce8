// Which registers of an MSP430's multiplier depend on a secret. Its time depends on none.
#pragma once

#include "../harness/msp430_multiplier.h"

class MultiplierShadow
{
public:
    // Offsets are from the multiplier's base. Msp430Multiplier refuses any that it does not know.
    bool read(unsigned offset) const { return results.at(Multiplier::result_at(offset)); }

    void write(unsigned offset, bool is_secret)
    {
        switch (offset) {
        case Multiplier::MPY:
        case Multiplier::MAC:
        case Multiplier::MPY32L:
        case Multiplier::MAC32L:
            first = is_secret;
            accumulates = offset == Multiplier::MAC || offset == Multiplier::MAC32L;
            break;
        case Multiplier::MPY32H:
        case Multiplier::MAC32H:
            first |= is_secret;
            accumulates = offset == Multiplier::MAC32H;
            break;
        case Multiplier::OP2:
            multiply(is_secret, 2);
            break;
        case Multiplier::OP2L:
            second_low = is_secret;
            break;
        case Multiplier::OP2H:
            multiply(second_low || is_secret, 4);
            break;
        default:
            results.at(Multiplier::result_at(offset)) = is_secret;
        }
    }

private:
    using Multiplier = Msp430Multiplier;

    // A secret spreads upwards through the sum. Words above a short product may take any of it.
    void multiply(bool second, unsigned words)
    {
        bool sum = first || second;
        for (unsigned i = 0; i < Multiplier::CARRY; i++) {
            sum |= accumulates && i < words && results.at(i);
            results.at(i) = sum || (i >= words && results.at(i));
        }
        results[Multiplier::CARRY] = sum;
    }

    bool first = false;
    bool second_low = false;
    bool accumulates = false;
    std::array<bool, 5> results{};
};
