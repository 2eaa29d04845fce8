#include "avr.h"

#include <sim_avr.h>
#include <sim_core.h>

#include <algorithm>
#include <array>

#include "avr_instruction.h"
#include "far_code.h"

namespace
{

constexpr uint32_t DATA_SPACE = 0x800000; // where the linker puts RAM
constexpr uint32_t FLASH_BYTES = 0x80000; // see tests/image/avr_image.ld
constexpr uint32_t RETURN_ADDRESS = 2;    // inside the reset vector's jump
constexpr size_t REGISTER_ARGUMENTS = 9;  // of two bytes each; the rest go on the stack
constexpr uint64_t CYCLE_LIMIT = 2'000'000'000;
constexpr std::array SAVED_REGISTERS = {2,  3,  4,  5,  6,  7,  8,  9,  10,
                                        11, 12, 13, 14, 15, 16, 17, 28, 29};

// The start-up code of avr-libc names the part that the image was linked for.
avr_t *make_core(const ElfImage &image)
{
    const Bytes &note = image.sections.at(".note.gnu.avr.deviceinfo");
    const std::string text(note.begin(), note.end());
    const size_t name = text.find("atmega");
    avr_t *core = name != std::string::npos ? avr_make_mcu_by_name(&text[name]) : nullptr;
    if (core == nullptr) {
        throw std::runtime_error(image.path + " is not for an ATmega that simavr knows");
    }
    core->flashend = FLASH_BYTES - 1;
    avr_init(core);
    return core;
}

// The relocations that make a pointer to code: whole, or a byte of it in an ldi.
enum { R_AVR_16_PM = 5, R_AVR_LO8_LDI_PM = 12, R_AVR_HI8_LDI_PM };
enum { R_AVR_LO8_LDI_GS = 24, R_AVR_HI8_LDI_GS };

FarCode far_code(const ElfImage &image, unsigned pointer_bytes)
{
    const auto found = image.symbols.find("probe_tickets");
    const auto [first, size] = found != image.symbols.end() ? found->second : ElfImage::Symbol{};
    return {2U << 8 * pointer_bytes, first, first + size};
}

// What a step needs to know of its instruction. A mutant of drop_carry has the same.
struct Decoded {
    avr_instruction::Access access;
    bool is_call = false;
    bool writes_half_of_sp = false;
    uint32_t arithmetic_cycles = 0; // from here up to the next instruction of another sort
};

class Avr : public KernelMachine
{
public:
    explicit Avr(ElfImage elf)
        : KernelMachine(std::move(elf)), core(make_core(image)),
          far(far_code(image, core->address_size))
    {
        for (const auto &[address, bytes] : image.segments) {
            if (address < DATA_SPACE) {
                std::copy(bytes.begin(), bytes.end(), core->flash + address);
            }
        }
        for (const ElfImage::CodeReference &reference : image.code_references) {
            give_ticket(reference);
        }
        decode();
        while (core->pc != image.symbol("main").address) {
            execute();
        }
        const uint32_t free_ram = image.symbol("_end").address - DATA_SPACE;
        memory = CallMemory(core->data + free_ram, free_ram, core->ramend + 1, 1);
    }

    void start_interrupts(uint8_t period) override
    {
        interrupts = true;
        call("probe_start_timer", {period});
    }

    std::vector<uint32_t> carry_sites(const ElfImage::Symbol &function) override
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

    uint32_t return_place() const override
    {
        uint32_t words = 0;
        for (size_t i = 1; i <= core->address_size; i++) {
            words = words << 8 | core->data[stack_pointer() + i];
        }
        return far.place_of(2 * words);
    }

    void skip_function() override
    {
        core->pc = return_place();
        set_word(core->data + R_SPL, stack_pointer() + core->address_size);
    }

    uint32_t value_of(unsigned place) const override
    {
        return place < 32 ? core->data[place] : core->sreg[place - 32];
    }

    void set_register(unsigned place, uint32_t value) override { core->data[place] = value; }

private:
    static uint16_t word(const uint8_t *bytes) { return bytes[0] | bytes[1] << 8; }

    static void set_word(uint8_t *bytes, uint32_t value)
    {
        bytes[0] = value & 0xff;
        bytes[1] = value >> 8 & 0xff;
    }

    uint16_t opcode(uint32_t pc) const { return word(core->flash + pc); }
    uint16_t stack_pointer() const { return word(core->data + R_SPL); }
    unsigned call_cycles() const { return 2 + core->address_size; }

    void push(uint8_t byte)
    {
        core->data[stack_pointer()] = byte;
        set_word(core->data + R_SPL, stack_pointer() - 1);
    }

    void decode()
    {
        uint32_t run = 0;
        for (size_t i = decoded.size(); i-- > 0;) {
            const uint16_t op = opcode(2 * i);
            const unsigned cycles = avr_instruction::arithmetic_cycles(op);
            run = cycles != 0 ? run + cycles : 0;
            decoded[i] = {avr_instruction::access(op), avr_instruction::is_call(op),
                          avr_instruction::writes_half_of_sp(op), run};
        }
    }

    // A direct call or jump needs none, since it has room for any address.
    void give_ticket(const ElfImage::CodeReference &reference)
    {
        const auto &[at, type, target] = reference;
        const bool is_low = type == R_AVR_LO8_LDI_PM || type == R_AVR_LO8_LDI_GS;
        const bool is_high = type == R_AVR_HI8_LDI_PM || type == R_AVR_HI8_LDI_GS;
        if (type == R_AVR_16_PM) {
            set_word(core->flash + at, far.pointer_to(target) / 2);
        } else if (is_low || is_high) {
            const uint8_t byte = far.pointer_to(target) / 2 >> (is_high ? 8 : 0);
            set_word(core->flash + at, (opcode(at) & 0xf0f0) | byte >> 4 << 8 | (byte & 15));
        }
    }

    // Replaces the return address that was just pushed, if it needs a ticket.
    void mend_return(uint32_t place, uint32_t pointer)
    {
        if (pointer != place) {
            core->data[stack_pointer() + 1] = pointer / 2 >> 8;
            core->data[stack_pointer() + 2] = pointer / 2 & 0xff;
        }
    }

    // As avr_run does, but with tickets: one instruction, and the entry to any handler that is due.
    void execute()
    {
        const uint32_t pc = core->pc;
        const uint32_t next = far.place_of(avr_run_one(core));
        if (decoded[pc / 2].is_call) {
            const uint32_t after = pc + (avr_instruction::is_long(opcode(pc)) ? 4 : 2);
            mend_return(after, far.pointer_to(after));
        }
        if (interrupts) {
            avr_cycle_timer_process(core);
        }
        core->pc = next;
        if (core->interrupt_state != 0) {
            avr_service_interrupts(core);
        }
        if (core->pc != next) {
            mend_return(next, far.pointer_to_interrupted(next));
        }
    }

    // Most of a kernel is arithmetic, in which there is nothing to check. simavr runs on by itself
    // until it has used up the cycles that it is given.
    void execute_arithmetic()
    {
        if (const uint32_t cycles = decoded.at(core->pc / 2).arithmetic_cycles) {
            core->run_cycle_count = cycles;
            core->pc = avr_run_one(core);
            core->run_cycle_count = 1;
        }
    }

    // Returns where the stack pointer must be after the call.
    uint16_t set_up_call(const std::vector<uint32_t> &arguments)
    {
        for (uint8_t r = 0; r < 32; r++) {
            core->data[r] = r == 1 ? 0 : 0x40 + r;
        }
        set_word(core->data + R_SPL, memory.stack_end - 1);
        for (size_t i = arguments.size(); i-- > 0;) {
            if (i < REGISTER_ARGUMENTS) {
                set_word(core->data + 24 - 2 * i, arguments[i]);
            } else {
                push(arguments[i] >> 8 & 0xff);
                push(arguments[i] & 0xff);
            }
        }
        const uint16_t after_return = stack_pointer();
        for (size_t i = 0; i < core->address_size; i++) {
            push(RETURN_ADDRESS / 2 >> 8 * i & 0xff);
        }
        std::fill_n(core->sreg, S_I, 0);
        core->sreg[S_C] = placement & 1;
        core->data[core->rampz] = 0; // so that no reader of flash inherits its bank
        return after_return;
    }

    // The data address of the next instruction, which must be the call's to touch.
    uint32_t checked_address(const avr_instruction::Access &access) const
    {
        if (access.pointer == avr_instruction::NONE) {
            return 0;
        }
        const uint16_t address = word(core->data + access.pointer) + access.displacement;
        if (!access.is_flash && !memory.allows(address, stack_pointer() + 1) && !interrupts) {
            throw Failure(image.locate(core->pc) + " touches memory outside its buffers and stack");
        }
        return address;
    }

    // Tells the shadow of the access that the instruction at pc has just made. A return address
    // counts as one.
    void show_access(uint32_t pc, uint32_t through_pointer, uint16_t sp_before)
    {
        const uint16_t sp = stack_pointer();
        if (sp != sp_before) {
            shadow->access(std::min(sp, sp_before) + 1, std::abs(sp - sp_before));
        } else {
            shadow->access(through_pointer != 0 ? through_pointer : opcode(pc + 2), 1);
        }
    }

    // Flattened, since every check of the AVR spends its time here.
    [[gnu::flatten]] void run(uint32_t entry)
    {
        const uint64_t start = core->cycle;
        uint16_t sp = stack_pointer(); // when it was last whole
        uint16_t lowest = sp;
        bool sp_is_half_written = false;
        const bool is_watched = shadow || observer || interrupts;
        for (core->pc = entry; core->pc != RETURN_ADDRESS;) {
            if (!is_watched) {
                execute_arithmetic();
            }
            const uint32_t pc = core->pc;
            const Decoded &instruction = decoded.at(pc / 2);
            if (shadow) {
                shadow->step(pc);
            }
            const uint16_t sp_before = stack_pointer();
            const uint32_t address = checked_address(instruction.access);
            if (observer) {
                observer({pc, address, core->sreg[S_C] != 0, core->cycle - start, sp});
            }
            if (core->pc != pc) { // the observer skipped a function
                sp = stack_pointer();
                continue;
            }
            execute();
            if (core->state != cpu_Running || core->cycle - start > CYCLE_LIMIT) {
                core->state = cpu_Running;
                throw Failure(image.locate(entry) + " crashed or did not return");
            }
            if (shadow && shadow->expects_access()) {
                show_access(pc, address, sp_before);
            }
            if (core->pc == contract_hook) {
                throw Failure(image.locate(pc) + " " + broken_contract(word(core->data + 24)));
            }
            sp_is_half_written ^= instruction.writes_half_of_sp;
            if (!sp_is_half_written) {
                sp = stack_pointer();
                lowest = std::min(lowest, sp);
            }
        }
        cost = {core->cycle - start + call_cycles(), memory.stack_end - 1 - lowest};
    }

    void check_convention(const std::string &function, const Bytes &registers, uint16_t sp) const
    {
        for (const int r : SAVED_REGISTERS) {
            if (core->data[r] != registers[r]) {
                throw Failure(function + " does not save r" + std::to_string(r));
            }
        }
        if (core->data[1] != 0) {
            throw Failure(function + " leaves r1 nonzero");
        }
        if (stack_pointer() != sp || (core->sreg[S_I] != 0) != interrupts) {
            throw Failure(function + " changes the stack pointer or the interrupt flag");
        }
    }

    uint32_t invoke(const std::string &function, const Args &args) override
    {
        const uint16_t sp = set_up_call(begin_call(args));
        const Bytes registers(core->data, core->data + 32);
        run(image.symbol(function).address);
        check_convention(function, registers, sp);
        end_call(function, args);
        return word(core->data + 24);
    }

    avr_t *core; // libsimavr has no complete way to free one
    FarCode far;
    std::vector<Decoded> decoded = std::vector<Decoded>(FLASH_BYTES / 2);
    bool interrupts = false;
    std::map<uint32_t, uint16_t> originals;
};

} // namespace

std::unique_ptr<Machine> open_avr(ElfImage image)
{
    return std::make_unique<Avr>(std::move(image));
}
