// What traces.cpp compares of a run. That is every step, but for the one exception to the rule,
// which only an AVR build without MCV_STRICT_CT may use:
//
// - Between two tests of the key, the Block-Comb may take any path that has as many instructions of
//   each kind. A skip counts as a test and an eor. So no table of timings tells the paths apart.
// - AES may read any entry of its S-box.
#pragma once

#include <algorithm>
#include <optional>

#include "../harness/avr_exception.h"
#include "../harness/machine.h"

inline uint64_t mix(uint64_t hash, uint64_t value)
{
    const uint64_t mixed = (hash ^ value) * 0x9e3779b97f4a7c15;
    return mixed ^ mixed >> 29;
}

// What is compared of one step.
struct Seen {
    uint32_t pc;
    uint32_t address;
    uint64_t cycle;
    uint64_t kinds; // a hash of the comb's instructions since the last step seen, in any order

    bool operator==(const Seen &other) const
    {
        return pc == other.pc && address == other.address && cycle == other.cycle &&
               kinds == other.kinds;
    }
};

class TraceView
{
public:
    explicit TraceView(const ElfImage &image) : image(image), exception(image) {}

    // Takes every step of a run, in order. Returns nothing for one that is only counted.
    std::optional<Seen> operator()(const Machine::Step &step)
    {
        if (exception.is_in_comb(last.pc)) {
            count(image.halfword(last.pc), step.cycle - last.cycle);
        }
        last = step;
        if (exception.is_in_comb(step.pc) && is_only_counted(image.halfword(step.pc))) {
            return std::nullopt;
        }
        const bool is_lookup = exception.is_in_sbox(step.address) && exception.reads_sbox(step.pc);
        return Seen{step.pc, is_lookup ? ANY_ENTRY : step.address, step.cycle, take_counts()};
    }

private:
    static constexpr uint32_t ANY_ENTRY = UINT32_MAX;

    static bool is_only_counted(uint16_t op)
    {
        return !avr_instruction::skips_on_bit(op) &&
               avr_instruction::access(op).pointer == avr_instruction::NONE;
    }

    // The cycles tell a branch that is taken from one that is not.
    void count(uint16_t op, uint64_t cycles)
    {
        if (avr_instruction::skips_on_bit(op) && cycles == 2) {
            counted.emplace_back(avr_instruction::EOR, 1);
            cycles = 1;
        }
        counted.emplace_back(avr_instruction::kind(op), cycles);
    }

    uint64_t take_counts()
    {
        uint64_t hash = 0;
        std::sort(counted.begin(), counted.end());
        for (const auto &[kind, cycles] : counted) {
            hash = mix(mix(hash, kind), cycles);
        }
        counted.clear();
        return hash;
    }

    const ElfImage &image;
    const AvrException exception;
    Machine::Step last{};
    std::vector<std::pair<uint16_t, uint64_t>> counted; // kinds, with their cycles
};
