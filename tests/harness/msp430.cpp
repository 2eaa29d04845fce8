#include "msp430.h"

#include <algorithm>

#include "msp430_core.h"

namespace
{

// The memory map of tests/runners/msp430/msp430.ld.
constexpr uint16_t RAM_START = 0x1c00;
constexpr uint16_t RAM_END = 0x2c00;
constexpr uint16_t CODE_START = 0x4400;

constexpr uint16_t RETURN_ADDRESS = CODE_START - 2;
constexpr unsigned CALL_CYCLES = 4;
constexpr uint64_t CYCLE_LIMIT = 2'000'000'000;
constexpr size_t REGISTER_ARGUMENTS = 4;
constexpr unsigned FIRST_ARGUMENT = 12;

class Msp430 : public Machine
{
public:
    explicit Msp430(ElfImage elf) : Machine(std::move(elf))
    {
        for (const auto &[address, bytes] : image.segments) {
            std::copy(bytes.begin(), bytes.end(), &core.memory.at(address));
        }
        memory = CallMemory(&core.memory[RAM_START], RAM_START, RAM_END, 2);
        core.on_access = [this](uint16_t address, unsigned size, bool is_write) {
            touch(address, size, is_write);
        };
    }

private:
    void touch(uint16_t address, unsigned size, bool is_write) const
    {
        const uint16_t floor = std::min(core.r[Msp430Core::SP], sp_before);
        const bool is_own =
            memory.allows(address, floor) && memory.allows(address + size - 1, floor);
        if (!is_own && (is_write || address < CODE_START)) {
            throw std::runtime_error("touches memory outside its buffers and stack");
        }
        if (observer) {
            observer({pc, address, false, core.cycles});
        }
    }

    void run(uint16_t entry)
    {
        uint16_t lowest = core.r[Msp430Core::SP];
        core.cycles = 0;
        core.r[Msp430Core::PC] = entry;
        while ((pc = core.r[Msp430Core::PC]) != RETURN_ADDRESS) {
            if (observer) {
                observer({pc, 0, false, core.cycles});
            }
            sp_before = core.r[Msp430Core::SP];
            core.step();
            lowest = std::min(lowest, core.r[Msp430Core::SP]);
            if (core.cycles > CYCLE_LIMIT) {
                throw std::runtime_error("does not return");
            }
        }
        cost = {core.cycles + CALL_CYCLES, memory.stack_end - lowest};
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        const std::vector<uint32_t> values = memory.lay_out(args, image, placement);
        uint16_t sp = memory.stack_end;
        for (size_t i = values.size(); i > REGISTER_ARGUMENTS; i--) {
            core.set_word(sp -= 2, values[i - 1]);
        }
        core.set_word(sp - 2, RETURN_ADDRESS);
        for (unsigned r = 4; r < 16; r++) {
            const bool is_argument = r >= FIRST_ARGUMENT && r - FIRST_ARGUMENT < values.size();
            core.r[r] = is_argument ? values[r - FIRST_ARGUMENT] : 0x5a00 + r;
        }
        core.r[Msp430Core::SP] = sp - 2;
        core.r[Msp430Core::SR] = 0;

        const uint16_t entry = image.symbol(function).address;
        try {
            run(entry);
        } catch (const std::runtime_error &error) {
            throw Failure(image.locate(pc) + " " + error.what());
        }
        for (unsigned r = 4; r <= 10; r++) {
            if (core.r[r] != 0x5a00 + r) {
                throw Failure(function + " does not save r" + std::to_string(r));
            }
        }
        if (core.r[Msp430Core::SP] != sp) {
            throw Failure(function + " changes the stack pointer");
        }
        memory.finish(function, cost.stack_bytes);
        return core.r[FIRST_ARGUMENT];
    }

    Msp430Core core;
    uint16_t pc = 0;
    uint16_t sp_before = 0;
};

} // namespace

std::unique_ptr<Machine> open_msp430(ElfImage image)
{
    return std::make_unique<Msp430>(std::move(image));
}
