// A 32-bit processor that runs only the portable C. It has no model of time, so an instruction
// counts as one cycle. It refuses unaligned accesses, and keeps nothing below the stack pointer.
#pragma once

#include <algorithm>

#include "chip32.h"
#include "machine.h"

class PlainMachine : public Machine
{
public:
    uint32_t return_place() const override { return read(convention.link); }

    uint32_t value_of(unsigned place) const override { return read(place); }
    void set_register(unsigned place, uint32_t value) override { write(place, value); }

protected:
    // The calling convention, in numbers of registers.
    struct Convention {
        unsigned link;
        unsigned stack;
        unsigned first_argument; // which also takes the result
        unsigned arguments;
        unsigned registers;
        std::vector<unsigned> saved;
    };

    PlainMachine(ElfImage &&elf, Convention convention);

    virtual uint32_t read(unsigned r) const = 0;
    virtual void write(unsigned r, uint32_t value) = 0;

    // Runs up to the return address, and reports to step, touch and move_stack.
    virtual void run(uint32_t entry) = 0;

    // Before each instruction.
    void step(uint32_t next)
    {
        if (next >= chip32::RETURN_ADDRESS) {
            stop("jumps out of flash");
        }
        pc = next;
        if (shadow) {
            shadow->step(pc);
        }
        show(0);
        if (++cost.cycles > chip32::CYCLE_LIMIT) {
            stop("does not return");
        }
    }

    // Before each access.
    void touch(uint32_t address, unsigned size) { touch_some(address, size, size); }

    // The same, if only its first bytes need be the call's own.
    void touch_some(uint32_t address, unsigned size, unsigned own_bytes);

    // After any instruction that may have changed the stack pointer.
    void move_stack(uint32_t to)
    {
        sp = to;
        cost.stack_bytes = std::max<size_t>(cost.stack_bytes, memory.stack_end - sp);
    }

    [[noreturn]] void stop(const std::string &what) const;

    chip32::Chip chip{image};

private:
    void show(uint32_t address) const
    {
        if (observer) {
            observer({pc, address, false, cost.cycles, sp});
        }
    }

    uint32_t invoke(const std::string &function, const Args &args) override;
    void set_up_call(std::vector<uint32_t> arguments);

    const Convention convention;
    uint32_t pc = 0;
    uint32_t sp = 0;
};
