#include "avr.h"

#include <sim_avr.h>

#include <algorithm>
#include <array>

#include "avr_instruction.h"

namespace
{

constexpr uint32_t DATA_SPACE = 0x800000; // where the linker puts RAM
constexpr uint32_t RETURN_ADDRESS = 0x1fff0;
constexpr unsigned CALL_CYCLES = 4;
constexpr uint64_t CYCLE_LIMIT = 2'000'000'000;
constexpr uint16_t GUARD_BYTES = 8;
constexpr uint8_t PAINT = 0xc5;
constexpr std::array SAVED_REGISTERS = {2,  3,  4,  5,  6,  7,  8,  9,  10,
                                        11, 12, 13, 14, 15, 16, 17, 28, 29};

class Avr : public Machine
{
public:
    explicit Avr(ElfImage elf) : Machine(std::move(elf)), core(avr_make_mcu_by_name("atmega128"))
    {
        avr_init(core);
        for (const auto &[address, bytes] : image.segments) {
            if (address < DATA_SPACE) {
                std::copy(bytes.begin(), bytes.end(), core->flash + address);
            }
        }
        while (core->pc != image.symbol("main").address) {
            avr_run(core);
        }
        free_ram = image.symbol("_end").address - DATA_SPACE;
    }

    void set_placement(uint8_t offset) override { placement = offset; }

    Bytes dead_stack() const override
    {
        return {core->data + stack_top + 1 - cost.stack_bytes, core->data + stack_top + 1};
    }

    void start_interrupts(uint8_t period) override
    {
        interrupts = true;
        call("probe_start_timer", {period});
    }

    std::vector<uint32_t> carry_sites(const ElfImage::Symbol &function) const override
    {
        std::vector<uint32_t> sites;
        for (uint32_t pc = function.address; pc < function.address + function.size;) {
            if (avr_instruction::without_carry(opcode(pc))) {
                sites.push_back(pc);
            }
            pc += avr_instruction::is_long(opcode(pc)) ? 4 : 2;
        }
        return sites;
    }

    void drop_carry(uint32_t site, bool dropped) override
    {
        const uint16_t original = originals.try_emplace(site, opcode(site)).first->second;
        const uint16_t mutant = avr_instruction::without_carry(original).value_or(original);
        set_word(core->flash + site, dropped ? mutant : original);
    }

private:
    static uint16_t word(const uint8_t *bytes) { return bytes[0] | bytes[1] << 8; }

    static void set_word(uint8_t *bytes, uint32_t value)
    {
        bytes[0] = value & 0xff;
        bytes[1] = value >> 8 & 0xff;
    }

    uint16_t opcode(uint32_t pc) const { return word(core->flash + pc); }
    uint16_t stack_pointer() const { return word(core->data + R_SPL); }

    // Copies the buffers into painted RAM with guard bytes between, and fills the registers.
    void lay_out(const Args &args)
    {
        std::fill(core->data + free_ram, core->data + core->ramend + 1, PAINT);
        is_buffer.assign(core->ramend + 1, false);
        buffers.clear();
        buffers_end = free_ram + placement + GUARD_BYTES;
        for (uint8_t r = 0; r < 32; r++) {
            core->data[r] = r == 1 ? 0 : 0x40 + r;
        }
        for (size_t i = 0; i < args.size(); i++) {
            const Arg &arg = args[i];
            uint32_t value = arg.value;
            if (arg.buffer != nullptr) {
                value += place(arg.buffer);
            } else if (!arg.symbol.empty()) {
                value += image.symbol(arg.symbol).address;
            }
            set_word(core->data + 24 - 2 * i, value);
        }

        stack_top = core->ramend - placement;
        core->data[stack_top] = RETURN_ADDRESS / 2 & 0xff;
        core->data[stack_top - 1] = RETURN_ADDRESS / 2 >> 8;
        set_word(core->data + R_SPL, stack_top - 2);
        core->sreg[S_C] = placement & 1;
    }

    uint16_t place(Bytes *buffer)
    {
        const auto [entry, is_new] = buffers.try_emplace(buffer, buffers_end);
        if (is_new) {
            if (buffers_end + buffer->size() > core->ramend) {
                throw std::runtime_error("the arguments do not fit the simulated RAM");
            }
            std::copy(buffer->begin(), buffer->end(), core->data + buffers_end);
            std::fill_n(is_buffer.begin() + buffers_end, buffer->size(), true);
            buffers_end += buffer->size() + GUARD_BYTES;
        }
        return entry->second;
    }

    // The data address of the next instruction, which must be the call's to touch.
    uint32_t checked_address(uint16_t op) const
    {
        const avr_instruction::Access access = avr_instruction::access(op);
        if (access.pointer == avr_instruction::NONE) {
            return 0;
        }
        const uint16_t address = word(core->data + access.pointer) + access.displacement;
        const bool is_stack = address > stack_pointer() && address <= stack_top;
        const bool is_own = address <= core->ramend && (is_stack || is_buffer[address]);
        if (!access.is_flash && !is_own && !interrupts) {
            throw Failure(image.locate(core->pc) + " touches memory outside its buffers and stack");
        }
        return address;
    }

    void run(uint32_t entry)
    {
        const uint64_t start = core->cycle;
        uint16_t lowest = stack_pointer();
        bool sp_is_half_written = false;
        for (core->pc = entry; core->pc != RETURN_ADDRESS;) {
            const uint16_t op = opcode(core->pc);
            const uint32_t address = checked_address(op);
            if (observer) {
                observer({core->pc, address, core->sreg[S_C] != 0, core->cycle - start});
            }
            if (avr_run(core) != cpu_Running || core->cycle - start > CYCLE_LIMIT) {
                core->state = cpu_Running;
                throw Failure(image.locate(entry) + " crashed or did not return");
            }
            sp_is_half_written ^= avr_instruction::writes_half_of_sp(op);
            if (!sp_is_half_written) {
                lowest = std::min(lowest, stack_pointer());
            }
        }
        cost = {core->cycle - start + CALL_CYCLES, static_cast<size_t>(stack_top - lowest)};
    }

    void check_convention(const std::string &function, const Bytes &registers) const
    {
        for (const int r : SAVED_REGISTERS) {
            if (core->data[r] != registers[r]) {
                throw Failure(function + " does not save r" + std::to_string(r));
            }
        }
        if (core->data[1] != 0) {
            throw Failure(function + " leaves r1 nonzero");
        }
        if (stack_pointer() != stack_top || (core->sreg[S_I] != 0) != interrupts) {
            throw Failure(function + " changes the stack pointer or the interrupt flag");
        }
        for (size_t address = free_ram; address < buffers_end; address++) {
            if (!is_buffer[address] && core->data[address] != PAINT) {
                throw Failure(function + " overwrites a guard byte");
            }
        }
        if (stack_top - cost.stack_bytes < buffers_end) {
            throw Failure(function + " overflows the stack");
        }
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        lay_out(args);
        const Bytes registers(core->data, core->data + 32);
        run(image.symbol(function).address);
        check_convention(function, registers);
        for (const auto &[buffer, address] : buffers) {
            if (!std::equal(buffer->begin(), buffer->end(), core->data + address)) {
                std::copy_n(core->data + address, buffer->size(), buffer->begin());
            }
        }
        return word(core->data + 24);
    }

    avr_t *core; // libsimavr has no complete way to free one
    bool interrupts = false;
    uint8_t placement = 0;
    uint16_t free_ram = 0;
    uint16_t buffers_end = 0;
    uint16_t stack_top = 0;
    std::map<Bytes *, uint16_t> buffers;
    std::vector<bool> is_buffer;
    std::map<uint32_t, uint16_t> originals;
};

} // namespace

std::unique_ptr<Machine> open_avr(ElfImage image)
{
    return std::make_unique<Avr>(std::move(image));
}
