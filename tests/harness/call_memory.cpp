#include "call_memory.h"

#include <algorithm>

namespace
{

constexpr uint32_t GUARD_BYTES = 16;
constexpr uint8_t PAINT = 0xc5;

} // namespace

std::vector<uint32_t> CallMemory::lay_out(const Args &args, const ElfImage &image,
                                          uint8_t placement)
{
    std::fill(at(start), at(end), PAINT);
    is_buffer.assign(end - start, false);
    buffers.clear();
    linked.clear();
    buffers_end = aligned(start + placement + GUARD_BYTES);
    stack_end = aligned(end - placement);

    std::vector<uint32_t> values;
    for (const Arg &arg : args) {
        values.push_back(arg.value);
        if (arg.buffer != nullptr) {
            const uint32_t address = place(arg.buffer);
            values.back() += address;
            if (arg.link.size != 0) {
                const Bytes pointer = little_endian(address + arg.link.to, arg.link.size);
                std::copy(pointer.begin(), pointer.end(), at(address + arg.link.at));
                linked.push_back(arg);
            }
        } else if (!arg.symbol.empty()) {
            values.back() += image.symbol(arg.symbol).address;
        }
    }
    return values;
}

uint32_t CallMemory::place(Bytes *buffer)
{
    const auto [entry, is_new] = buffers.try_emplace(buffer, buffers_end);
    if (is_new) {
        if (buffer->size() > end - start) {
            throw std::length_error("one argument is larger than the simulated RAM");
        }
        if (buffers_end + buffer->size() + GUARD_BYTES > stack_end) {
            throw std::runtime_error("the arguments do not fit the simulated RAM");
        }
        std::copy(buffer->begin(), buffer->end(), at(buffers_end));
        std::fill_n(is_buffer.begin() + (buffers_end - start), buffer->size(), true);
        buffers_end = aligned(buffers_end + buffer->size() + GUARD_BYTES);
    }
    return entry->second;
}

void CallMemory::finish(const std::string &function, size_t stack_bytes)
{
    if (stack_end - stack_bytes < buffers_end) {
        throw Failure(function + " overflows the stack");
    }
    for (uint32_t address = start; address < buffers_end; address++) {
        if (!is_buffer[address - start] && *at(address) != PAINT) {
            throw Failure(function + " overwrites a guard byte");
        }
    }
    for (const Arg &arg : linked) {
        std::copy_n(&arg.buffer->at(arg.link.at), arg.link.size,
                    at(buffers[arg.buffer] + arg.link.at));
    }
    for (const auto &[buffer, address] : buffers) {
        if (!std::equal(buffer->begin(), buffer->end(), at(address))) {
            std::copy_n(at(address), buffer->size(), buffer->begin());
        }
    }
}
