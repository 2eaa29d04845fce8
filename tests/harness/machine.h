// A simulated processor. Every call fails if it breaks the calling convention, touches memory
// outside its buffers and its stack, or does not return.
#pragma once

#include <functional>

#include "elf_image.h"
#include "target.h"

class Machine : public Target
{
public:
    explicit Machine(ElfImage image) : image(std::move(image)) {}

    // One instruction, just before it runs.
    struct Step {
        uint32_t pc;
        uint32_t address; // of the data that it reads or writes, or 0
        bool carry;
        uint64_t cycle; // since the call began
    };

    // About the last call. The cycles include the call instruction, and the stack its return
    // address.
    struct Cost {
        uint64_t cycles = 0;
        size_t stack_bytes = 0;
    };

    // From now on a timer interrupts every `period` cycles. Memory accesses are then not checked.
    virtual void start_interrupts(uint8_t period) = 0;

    // The addresses of a function's instructions that consume the carry flag.
    virtual std::vector<uint32_t> carry_sites(const ElfImage::Symbol &function) const = 0;

    // Makes such an instruction behave as if the carry were clear, or restores it.
    virtual void drop_carry(uint32_t site, bool dropped) = 0;

    // The functions that the image has from assembly files, from the list that the build wrote.
    std::vector<std::string> kernels() const;

    const ElfImage image;
    std::function<void(const Step &)> observer;
    Cost cost;
};

std::unique_ptr<Machine> open_machine(const std::string &path);
