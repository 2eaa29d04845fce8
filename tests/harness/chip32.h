// What the simulated 32-bit processors share: the memory map of tests/runners/cortex_m.ld and
// tests/image/plain_image.ld, and the frame of a call.
#pragma once

#include <array>
#include <cstring>

#include "call_memory.h"

namespace chip32
{

constexpr uint32_t FLASH_BYTES = 448 * 1024; // an image of 384 KB may start at 64 KB
constexpr uint32_t RAM_START = 0x20000000;
constexpr uint32_t RAM_BYTES = 16 * 1024;

constexpr uint32_t NOWHERE = UINT32_MAX;
constexpr uint32_t RETURN_ADDRESS = FLASH_BYTES - 16;
constexpr uint32_t REGISTER_PAINT = 0x5a5a0000; // plus its number, in each that is no argument
constexpr uint64_t CYCLE_LIMIT = 1'000'000'000;

// Little-endian memory. Its user checks the addresses.
struct Chip {
    explicit Chip(const ElfImage &image)
    {
        for (const auto &[address, bytes] : image.segments) {
            if (address + bytes.size() > RETURN_ADDRESS) {
                throw std::runtime_error(image.path + " does not fit the simulated flash");
            }
            std::memcpy(&flash[address], bytes.data(), bytes.size());
        }
    }

    uint32_t fetch(uint32_t address, unsigned size) const
    {
        uint32_t value = 0;
        std::memcpy(&value, address < RAM_START ? &flash[address] : &ram[address - RAM_START],
                    size);
        return value;
    }

    void store(uint32_t address, unsigned size, uint32_t value)
    {
        std::memcpy(&ram[address - RAM_START], &value, size);
    }

    CallMemory call_memory(uint32_t alignment)
    {
        return {ram.data(), RAM_START, RAM_START + RAM_BYTES, alignment};
    }

    alignas(4096) std::array<uint8_t, FLASH_BYTES> flash{};
    std::array<uint8_t, RAM_BYTES> ram{};
};

} // namespace chip32
