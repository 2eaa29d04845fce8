#include "riscv.h"

#include "plain_machine.h"
#include "unicorn_core.h"

namespace
{

constexpr unsigned SP = 2;

// The places of the register fields in an instruction.
constexpr uint32_t RD = 1U << 7;
constexpr uint32_t RS1 = 1U << 15;
constexpr uint32_t RS2 = 1U << 20;
constexpr uint32_t COMPRESSED_RS2 = 1U << 2;

// The lowest bit of each five-bit field that names a register. Fields of three bits name x8 to x15.
uint32_t register_fields(uint32_t instruction)
{
    if ((instruction & 3) == 3) {
        switch (instruction & 0x7f) {
        case 0x33: // arithmetic on registers
            return RD | RS1 | RS2;
        case 0x23: // stores
        case 0x63: // branches
            return RS1 | RS2;
        case 0x17: // auipc
        case 0x37: // lui
        case 0x6f: // jal
            return RD;
        default:
            return RD | RS1;
        }
    }
    switch (instruction & 0xe003) {
    case 0x0001: // c.addi
    case 0x4001: // c.li
    case 0x6001: // c.lui, c.addi16sp
    case 0x0002: // c.slli
    case 0x4002: // c.lwsp
        return RD;
    case 0x8002: // c.mv, c.add, c.jr, c.jalr
        return RD | COMPRESSED_RS2;
    case 0xc002: // c.swsp
        return COMPRESSED_RS2;
    default:
        return 0;
    }
}

bool is_of_extension_m(uint32_t instruction)
{
    return (instruction & 0xfe00007f) == 0x02000033;
}

// Whether that is part of the image's architecture, such as rv32i2p1_m2p0_c2p0.
bool is_built_for(const ElfImage &image, const std::string &part)
{
    return image.section_has(".riscv.attributes", part);
}

class RiscV : public PlainMachine
{
public:
    RiscV(ElfImage &&elf, bool is_embedded)
        : PlainMachine(std::move(elf), convention_of(is_embedded)), is_embedded(is_embedded)
    {
        core.report_to<&RiscV::check_and_step, &RiscV::touch>(this);
    }

    void skip_function() override { core.write(UC_RISCV_REG_PC, return_place()); }

private:
    static Convention convention_of(bool is_embedded)
    {
        if (is_embedded) {
            return {1, SP, 10, 6, 16, {3, 4, 8, 9}};
        }
        return {1, SP, 10, 8, 32, {3, 4, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27}};
    }

    static int general(unsigned r) { return UC_RISCV_REG_X0 + static_cast<int>(r); }
    uint32_t read(unsigned r) const override { return core.read(general(r)); }
    void write(unsigned r, uint32_t value) override { core.write(general(r), value); }

    void run(uint32_t entry) override
    {
        if (const char *error = core.run(entry)) {
            stop(error);
        }
    }

    // Unicorn's core has every extension, and 32 registers.
    void check_and_step(uint32_t pc)
    {
        if (sp_may_have_moved) {
            move_stack(read(SP));
        }
        step(pc);
        const uint32_t instruction = chip.fetch(pc, 4);
        sp_may_have_moved = instruction / RD % 32 == SP;
        if (is_embedded && (instruction & 16 * register_fields(instruction)) != 0) {
            stop("uses a register above x15");
        }
        if (is_of_extension_m(instruction) && !has_multiplier) {
            stop("needs a multiplier");
        }
    }

    UnicornCore core{UC_ARCH_RISCV, UC_MODE_RISCV32, chip};
    const bool is_embedded;
    const bool has_multiplier = is_built_for(image, "_m2p");
    bool sp_may_have_moved = false;
};

} // namespace

std::unique_ptr<Machine> open_riscv(ElfImage image)
{
    const bool is_embedded = is_built_for(image, "rv32e");
    return std::make_unique<RiscV>(std::move(image), is_embedded);
}
