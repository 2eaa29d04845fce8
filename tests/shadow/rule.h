// What one instruction does with secrets, in terms that fit every processor.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>

// A set of registers and flags, with a bit for each. A processor numbers its own from 0.
using Places = uint64_t;

constexpr Places place(unsigned number)
{
    return Places{1} << number;
}

constexpr Places places(unsigned first, unsigned count)
{
    return (place(count) - 1) << first;
}

inline unsigned lowest_place(Places set)
{
    return __builtin_ctzll(set);
}

// No secret may flow to either of these.
constexpr Places NEXT_INSTRUCTION = place(63);
constexpr Places DURATION = place(62);

// Always public: a return address, say.
constexpr Places CONSTANT_VALUE = place(61);

// An instruction makes its loads, then its flows all at once, and then its stores. What the rule
// does not name stays as it is. So a pointer that only advances needs no flow: it was public.
struct Rule {
    // Each place of `to` becomes secret if any of `from` is, and public if none is.
    struct Flow {
        Places to = 0;
        Places from = 0;
    };

    Rule &flow(Places to, Places from)
    {
        flows.at(flow_count++) = {to, from};
        return *this;
    }

    Rule &branch(Places from) { return flow(NEXT_INSTRUCTION, from); }

    Rule &at(Places pointer)
    {
        address |= pointer;
        return *this;
    }

    // One place for each access, in the order in which the simulator makes them.
    Rule &load(Places to)
    {
        loads++;
        return store(to);
    }

    Rule &store(Places from)
    {
        moved.at(accesses++) = lowest_place(from);
        return *this;
    }

    Places address = 0; // what the addresses of its accesses are made from
    std::array<Flow, 2> flows{};
    uint8_t flow_count = 0;
    uint8_t loads = 0;
    uint8_t accesses = 0;
    std::array<uint8_t, 16> moved{};
};

struct NoRule : std::runtime_error {
    NoRule() : std::runtime_error("is an instruction that has no rule") {}
};
