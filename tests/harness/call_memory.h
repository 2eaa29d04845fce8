// The RAM of one simulated call: painted, with the buffers at the bottom between guard bytes, and
// the stack at the top.
#pragma once

#include "elf_image.h"
#include "target.h"

class CallMemory
{
public:
    CallMemory() = default;

    // `bytes` is the simulator's own copy of the addresses from `start` up to `end`.
    CallMemory(uint8_t *bytes, uint32_t start, uint32_t end, uint32_t alignment)
        : bytes(bytes), start(start), end(end), alignment(alignment)
    {
    }

    // Copies the buffers in, and returns the value of each argument.
    std::vector<uint32_t> lay_out(const Args &args, const ElfImage &image, uint8_t placement);

    // Whether the call may touch an address, given the lowest that the stack now holds.
    bool allows(uint32_t address, uint32_t lowest_in_stack) const
    {
        return address - start < end - start &&
               (is_buffer[address - start] || (address >= lowest_in_stack && address < stack_end));
    }

    // Checks the guard bytes, and copies the buffers out.
    void finish(const std::string &function, size_t stack_bytes);

    Bytes stack(size_t size) const { return {at(stack_end - size), at(stack_end)}; }
    uint8_t *at(uint32_t address) const { return bytes + (address - start); }

    uint32_t first_address() const { return start; }
    uint32_t address_of(Bytes *buffer) const { return buffers.at(buffer); }
    uint32_t stack_limit() const { return buffers_end; }

    uint32_t stack_end = 0; // just above the stack

private:
    uint32_t aligned(uint32_t address) const { return address / alignment * alignment; }
    uint32_t place(Bytes *buffer);

    uint8_t *bytes = nullptr;
    uint32_t start = 0;
    uint32_t end = 0;
    uint32_t alignment = 1;
    uint32_t buffers_end = 0;
    std::map<Bytes *, uint32_t> buffers;
    Args linked;
    std::vector<bool> is_buffer;
};
