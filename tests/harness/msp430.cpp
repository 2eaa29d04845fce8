#include "msp430.h"

#include <algorithm>
#include <set>

#include "../shadow/multiplier_shadow.h"
#include "far_code.h"
#include "msp430_core.h"

namespace
{

// The memory map of tests/image/msp430_image.ld. Constants follow the RAM.
constexpr uint16_t RAM_END = 0x1500;
constexpr uint32_t CODE_SPACE = Msp430Core::OWN_CODE_SPACE;

constexpr unsigned R_MSP430_16 = 3, R_MSP430_16_BYTE = 5;

constexpr uint16_t RETURN_ADDRESS = 2;
constexpr unsigned CALL_CYCLES = 4;
constexpr uint64_t CYCLE_LIMIT = 6'000'000'000; // P-384 with no multiplier takes over 2 billion
constexpr size_t REGISTER_ARGUMENTS = 4;
constexpr unsigned FIRST_ARGUMENT = 12;

// The longest that the library may keep an interrupt waiting.
constexpr uint64_t MASKED_CYCLE_LIMIT = 1000;

class Msp430 : public KernelMachine
{
public:
    explicit Msp430(ElfImage elf) : KernelMachine(std::move(elf))
    {
        for (const auto &[address, bytes] : image.segments) {
            std::copy(bytes.begin(), bytes.end(), &core.memory.at(address));
        }
        for (const auto &[at, type, target] : image.code_references) {
            if (far.is_far(target)) {
                if (type != R_MSP430_16 && type != R_MSP430_16_BYTE) {
                    throw std::runtime_error("no pointer leads to " + image.locate(target));
                }
                const uint32_t ticket = far.pointer_to(target);
                core.memory.at(at) = ticket & 0xff;
                core.memory.at(at + 1) = ticket >> 8;
            }
        }
        const uint16_t free_ram = image.symbol("bss_end").address;
        memory = CallMemory(&core.memory[free_ram], free_ram, RAM_END, 2);
        core.on_access = [this](uint16_t address, unsigned size, bool is_write) {
            touch(address, size, is_write);
        };
        core.on_multiplier = [this](size_t which, unsigned offset, bool is_write) {
            if (shadow && is_write) {
                multiplier_shadows.at(which).write(offset, shadow->store());
            } else if (shadow) {
                shadow->load(multiplier_shadows.at(which).read(offset));
            }
        };
    }

    void start_interrupts(uint8_t period) override
    {
        timer_period = period;
        timer_handler = image.symbol("probe_timer_handler").address;
    }

    // A read of SUMEXT counts too. For one through a register, the routine must itself have made
    // the pointer from a constant, or else the read is refused when it runs.
    std::vector<uint32_t> carry_sites(const ElfImage::Symbol &function) override
    {
        std::array<uint16_t, 16> pointers{};
        std::vector<uint32_t> sites;
        covers_carries = true;
        jump(function.address);
        for (uint32_t at = function.address; at < function.address + function.size;) {
            const uint16_t op = core.code_word(at);
            if (core.sumext_read_at(at, pointers) != nullptr) {
                sumext_sites.insert(at);
            }
            if (Msp430Core::consumes_carry(op) || sumext_sites.count(at) != 0) {
                sites.push_back(at);
            }
            follow_pointers(pointers, at);
            at += Msp430Core::length(op);
        }
        return sites;
    }

    void drop_carry(uint32_t site, bool dropped) override { dropped_carry = dropped ? site : 0; }

    uint32_t return_place() const override
    {
        return far.place_of(core.word(core.r[Msp430Core::SP]));
    }

    void skip_function() override
    {
        jump(return_place());
        core.r[Msp430Core::SP] += 2;
    }

    uint32_t value_of(unsigned place) const override
    {
        return place < 16 ? core.r.at(place) : core.r[Msp430Core::SR] >> (place - 16) & 1;
    }

    void set_register(unsigned place, uint32_t value) override { core.r.at(place) = value; }

private:
    // What the instruction does to registers that point at constant addresses. Others hold 0.
    void follow_pointers(std::array<uint16_t, 16> &pointers, uint16_t at) const
    {
        constexpr uint16_t MOVE_CONSTANT = 0x4030;
        constexpr uint16_t SUBTRACT_FOUR = 0x8220;
        const uint16_t op = core.code_word(at);
        const bool has_two_operands = op >= 0x4000;
        const bool is_jump = op >> 13 == 1;

        if (!is_jump && (op & 0x30) == 0x30) { // a source that advances
            pointers.at((has_two_operands ? op >> 8 : op) & 15) += 2;
        }
        if ((op & 0xfff0) == SUBTRACT_FOUR) {
            pointers.at(op & 15) -= 4;
        } else if (has_two_operands && (op & 0x80) == 0) { // the result goes to a register
            pointers.at(op & 15) = (op & 0xfff0) == MOVE_CONSTANT ? core.code_word(at + 2) : 0;
        }
    }

    bool has_flag(Msp430Core::Flag flag) const { return (core.r[Msp430Core::SR] & flag) != 0; }

    // The address of the next instruction, as the image's symbols have it.
    uint32_t next_place() const { return core.code_space - CODE_SPACE + core.r[Msp430Core::PC]; }

    void jump(uint32_t place)
    {
        core.r[Msp430Core::PC] = place % ElfImage::BANK;
        core.code_space = CODE_SPACE + place - place % ElfImage::BANK;
    }

    // One instruction, after which a pointer to code may have been made or followed.
    void execute()
    {
        const uint16_t op = core.code_word(pc);
        core.step();
        if (Msp430Core::is_call(op)) {
            core.set_word(core.r[Msp430Core::SP], far.pointer_to(pc + Msp430Core::length(op)));
        }
        if (Msp430Core::loads_pc(op)) {
            jump(far.place_of(core.r[Msp430Core::PC]));
        }
    }

    bool interrupt()
    {
        const uint32_t interrupted = next_place();
        if (!core.interrupt(0)) {
            return false;
        }
        core.set_word(core.r[Msp430Core::SP] + 2, far.pointer_to_interrupted(interrupted));
        jump(timer_handler);
        return true;
    }

    void touch(uint16_t address, unsigned size, bool is_write) const
    {
        const uint16_t floor = std::min(core.r[Msp430Core::SP], sp_before);
        const bool is_own =
            memory.allows(address, floor) && memory.allows(address + size - 1, floor);
        if (!is_own && (is_write || address < RAM_END) && timer_period == 0) {
            throw std::runtime_error("touches memory outside its buffers and stack");
        }
        if (shadow) {
            shadow->access(address, size);
        }
        if (observer) {
            observer({pc, address, carry_before, core.cycles - start, sp_before});
        }
    }

    void step()
    {
        uint16_t *sumext = covers_carries ? core.sumext_read_at(pc, core.r) : nullptr;
        if (sumext != nullptr && sumext_sites.count(pc) == 0) {
            throw std::runtime_error("reads SUMEXT where the carry coverage cannot see it");
        }
        if (pc == dropped_carry && sumext != nullptr) {
            *sumext = 0;
        } else if (pc == dropped_carry) {
            core.r[Msp430Core::SR] &= ~Msp430Core::CARRY;
        }
        sp_before = core.r[Msp430Core::SP];
        if (shadow) {
            shadow->step(pc);
        }
        if (observer) {
            carry_before = sumext != nullptr ? *sumext != 0 : has_flag(Msp430Core::CARRY);
            observer({pc, 0, carry_before, core.cycles - start, sp_before});
        }
        if (next_place() != pc) { // the observer skipped a function
            return;
        }
        execute();
        if (next_place() == contract_hook) {
            throw std::runtime_error(broken_contract(core.r[FIRST_ARGUMENT]));
        }
        if (timer_period != 0 && core.cycles >= next_tick && interrupt()) {
            next_tick = core.cycles - core.cycles % timer_period + timer_period;
        }
    }

    void run(uint32_t entry)
    {
        const bool may_interrupt = has_flag(Msp430Core::GIE);
        uint16_t lowest = core.r[Msp430Core::SP];
        uint64_t last_enabled = start = core.cycles;
        jump(entry);
        while ((pc = next_place()) != RETURN_ADDRESS) {
            step();
            lowest = std::min(lowest, core.r[Msp430Core::SP]);
            if (may_interrupt && core.cycles - last_enabled > MASKED_CYCLE_LIMIT) {
                throw std::runtime_error("masks interrupts for too long");
            }
            last_enabled = has_flag(Msp430Core::GIE) ? core.cycles : last_enabled;
            if (core.cycles - start > CYCLE_LIMIT) {
                throw std::runtime_error("does not return");
            }
        }
        cost = {core.cycles - start + CALL_CYCLES, memory.stack_end - lowest};
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        const std::vector<uint32_t> values = begin_call(args);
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

        // Most calls run with interrupts enabled. The rest must not enable them.
        const bool is_enabled = timer_period != 0 || placement % 8 < 6;
        core.r[Msp430Core::SR] = (is_enabled ? Msp430Core::GIE : 0) | placement % 2;

        const uint32_t entry = image.symbol(function).address;
        try {
            run(entry);
        } catch (const Failure &) { // which names its own place
            throw;
        } catch (const std::runtime_error &error) {
            throw Failure(image.locate(pc) + " " + error.what());
        }
        for (unsigned r = 4; r <= 10; r++) {
            require_saved(function, r, 0x5a00 + r, core.r[r]);
        }
        if (core.r[Msp430Core::SP] != sp || has_flag(Msp430Core::GIE) != is_enabled) {
            throw Failure(function + " changes the stack pointer or the interrupt flag");
        }
        end_call(function, args);
        return core.r[FIRST_ARGUMENT];
    }

    Msp430Core core;
    std::array<MultiplierShadow, 2> multiplier_shadows;
    FarCode far{ElfImage::BANK, 1, ElfImage::BANK}; // no instruction has an odd address
    uint64_t start = 0;                             // the cycle at which the call began
    uint32_t pc = 0;
    uint16_t sp_before = 0;
    bool carry_before = false;
    uint32_t dropped_carry = 0;
    bool covers_carries = false;
    std::set<uint32_t> sumext_sites;

    unsigned timer_period = 0;
    uint32_t timer_handler = 0;
    uint64_t next_tick = 0;
};

} // namespace

std::unique_ptr<Machine> open_msp430(ElfImage image)
{
    return std::make_unique<Msp430>(std::move(image));
}
