#include "cortex_m.h"

#include <unicorn/unicorn.h>

#include <array>
#include <cstring>

namespace
{

// The memory map of tests/runners/cortex_m.ld.
constexpr uint32_t FLASH_BYTES = 256 * 1024;
constexpr uint32_t RAM_START = 0x20000000;
constexpr uint32_t RAM_BYTES = 16 * 1024;

constexpr uint32_t RETURN_ADDRESS = FLASH_BYTES - 16;
constexpr uint32_t THUMB = 1;
constexpr uint64_t INSTRUCTION_LIMIT = 500'000'000;
constexpr size_t REGISTER_ARGUMENTS = 4;
constexpr uint32_t STACKED_ARGUMENT_BYTES = 16;

class CortexM : public Machine
{
public:
    explicit CortexM(ElfImage elf) : Machine(std::move(elf))
    {
        // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the modes are flags
        require(uc_open(UC_ARCH_ARM, static_cast<uc_mode>(UC_MODE_THUMB | UC_MODE_MCLASS), &core));
        require(uc_mem_map(core, 0, FLASH_BYTES, UC_PROT_READ | UC_PROT_EXEC));
        require(
            uc_mem_map_ptr(core, RAM_START, RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, ram.data()));
        for (const auto &[address, bytes] : image.segments) {
            require(uc_mem_write(core, address, bytes.data(), bytes.size()));
        }
        uc_hook hook = 0;
        require(
            uc_hook_add(core, &hook, UC_HOOK_CODE, reinterpret_cast<void *>(on_code), this, 1, 0));
        require(uc_hook_add(core, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
                            reinterpret_cast<void *>(on_memory), this, 1, 0));
        memory = CallMemory(ram.data(), RAM_START, RAM_START + RAM_BYTES, 8);
    }

    ~CortexM() override { uc_close(core); }

private:
    static void require(uc_err error)
    {
        if (error != UC_ERR_OK) {
            throw std::runtime_error(std::string("Unicorn: ") + uc_strerror(error));
        }
    }

    uint32_t read(int reg) const
    {
        uint32_t value = 0;
        uc_reg_read(core, reg, &value);
        return value;
    }

    void write(int reg, uint32_t value) { uc_reg_write(core, reg, &value); }

    // Hooks cannot throw through Unicorn, so they leave the complaint here.
    void stop(const std::string &what)
    {
        complaint = image.locate(pc) + " " + what;
        uc_emu_stop(core);
    }

    static void on_code(uc_engine * /*core*/, uint64_t address, uint32_t /*size*/, void *self)
    {
        static_cast<CortexM *>(self)->step(address);
    }

    static void on_memory(uc_engine * /*core*/, uc_mem_type /*type*/, uint64_t address, int size,
                          int64_t /*value*/, void *self)
    {
        static_cast<CortexM *>(self)->touch(address, size);
    }

    // A push stores before it moves the stack pointer, so its accesses are judged one step later.
    void step(uint32_t next)
    {
        const uint32_t sp = read(UC_ARM_REG_SP);
        const uint32_t floor = std::min(sp, previous_sp);
        for (const uint32_t address : touched) {
            if (address >= FLASH_BYTES && !memory.allows(address, floor)) {
                stop("touches memory outside its buffers and stack");
            }
        }
        touched.clear();
        previous_sp = sp;
        cost.stack_bytes = std::max<size_t>(cost.stack_bytes, memory.stack_end - sp);
        pc = next;
        if (observer) {
            observer({pc, 0, false, cost.cycles});
        }
        if (++cost.cycles > INSTRUCTION_LIMIT) {
            stop("does not return");
        }
    }

    void touch(uint32_t address, int size)
    {
        touched.insert(touched.end(), {address, address + size - 1});
        if (observer) {
            observer({pc, address, false, cost.cycles});
        }
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        std::vector<uint32_t> values = memory.lay_out(args, image, placement);
        values.resize(REGISTER_ARGUMENTS + STACKED_ARGUMENT_BYTES / 4);
        const uint32_t sp = memory.stack_end - STACKED_ARGUMENT_BYTES;
        std::memcpy(memory.at(sp), &values[REGISTER_ARGUMENTS], STACKED_ARGUMENT_BYTES);
        for (size_t r = 0; r <= 12; r++) {
            write(UC_ARM_REG_R0 + r, r < REGISTER_ARGUMENTS ? values[r] : 0x5a5a0000 + r);
        }
        write(UC_ARM_REG_SP, sp);
        write(UC_ARM_REG_LR, RETURN_ADDRESS | THUMB);
        cost = {};
        previous_sp = sp;
        touched.clear();
        complaint.clear();

        const uc_err error =
            uc_emu_start(core, image.symbol(function).address | THUMB, RETURN_ADDRESS, 0, 0);
        if (error != UC_ERR_OK || !complaint.empty()) {
            throw Failure(complaint.empty() ? image.locate(pc) + ": " + uc_strerror(error)
                                            : complaint);
        }
        for (uint32_t r = 4; r <= 11; r++) {
            if (read(UC_ARM_REG_R0 + r) != 0x5a5a0000 + r) {
                throw Failure(function + " does not save r" + std::to_string(r));
            }
        }
        if (read(UC_ARM_REG_SP) != sp) {
            throw Failure(function + " changes the stack pointer");
        }
        memory.finish(function, cost.stack_bytes);
        return read(UC_ARM_REG_R0);
    }

    uc_engine *core = nullptr;
    alignas(4096) std::array<uint8_t, RAM_BYTES> ram{};
    uint32_t pc = 0;
    uint32_t previous_sp = 0;
    std::vector<uint32_t> touched;
    std::string complaint;
};

} // namespace

std::unique_ptr<Machine> open_cortex_m(ElfImage image)
{
    return std::make_unique<CortexM>(std::move(image));
}
