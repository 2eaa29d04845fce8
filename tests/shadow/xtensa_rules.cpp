// The Xtensa lx106, after the Xtensa ISA Reference Manual. Places 0 to 15 are the registers, and 16
// is SAR. Nothing promises that a product takes a fixed time.
#include "../harness/xtensa_instruction.h"
#include "rules.h"

namespace
{

using Instruction = XtensaInstruction;

constexpr Places LINK = place(0), SAR = place(16);

Rule jump_by_register(const Instruction &i)
{
    if (i.r == 2) { // memw, nop and the other barriers
        return {};
    }
    if (i.r == 0 && i.t == 8) { // ret
        return Rule().branch(LINK);
    }
    if (i.r == 0 && (i.t == 10 || i.t == 12)) { // jx, callx0
        return Rule().branch(place(i.s)).flow(i.t == 12 ? LINK : 0, 0);
    }
    throw NoRule();
}

Rule shift_amount(const Instruction &i)
{
    if (i.r <= 2 || i.r == 4) { // ssr, ssl, ssa8l; ssai
        return Rule().flow(SAR, i.r == 4 ? 0 : place(i.s));
    }
    return i.r == 15 ? Rule().flow(place(i.t), place(i.s)) : throw NoRule(); // nsau
}

Rule shift_or_short_product(const Instruction &i)
{
    const Places r = place(i.r);
    const Places s = place(i.s);
    const Places t = place(i.t);
    switch (i.op2) {
    case 0:
    case 1: // slli
        return Rule().flow(r, s);
    case 2:
    case 3: // srai
    case 4: // srli
        return Rule().flow(r, t);
    case 8: // src
        return Rule().flow(r, s | t | SAR);
    case 9:  // srl
    case 11: // sra
        return Rule().flow(r, t | SAR);
    case 10: // sll
        return Rule().flow(r, s | SAR);
    case 12: // mul16u
    case 13: // mul16s
        return Rule().flow(r | DURATION, s | t);
    default:
        throw NoRule();
    }
}

Rule on_registers(const Instruction &i)
{
    const Places r = place(i.r);
    const Places both = place(i.s) | place(i.t);
    if (i.op1 == 0 && i.op2 == 0) {
        return jump_by_register(i);
    }
    if (i.op1 == 0 && i.op2 == 4) {
        return shift_amount(i);
    }
    if (i.op1 == 0 && i.op2 != 5 && i.op2 != 7) { // neg and abs; logic and sums
        return Rule().flow(r, i.op2 == 6 ? place(i.t) : both);
    }
    if (i.op1 == 1) {
        return shift_or_short_product(i);
    }
    if (i.op1 == 2 && i.op2 == 8) { // mull
        return Rule().flow(r | DURATION, both);
    }
    if (i.op1 == 3 && i.op2 / 4 == 2) { // moveqz, movnez, movltz, movgez
        return Rule().flow(r, r | both);
    }
    return i.op1 / 2 == 2 ? Rule().flow(r, place(i.t)) : throw NoRule(); // extui
}

Rule with_immediate(const Instruction &i)
{
    const Places s = place(i.s);
    const Places t = place(i.t);
    if (i.r <= 2 || i.r == 9) { // l8ui, l16ui, l32i; l16si
        return Rule().at(s).load(t);
    }
    if (i.r >= 4 && i.r <= 6) { // s8i, s16i, s32i
        return Rule().at(s).store(t);
    }
    if (i.r == 10) { // movi
        return Rule().flow(t, 0);
    }
    return i.r == 12 || i.r == 13 ? Rule().flow(t, s) : throw NoRule(); // addi, addmi
}

Rule move_or_return(const Instruction &i)
{
    if (i.r == 0) { // mov.n
        return Rule().flow(place(i.t), place(i.s));
    }
    if (i.r == 15 && (i.t == 0 || i.t == 3)) { // ret.n, nop.n
        return Rule().branch(i.t == 0 ? LINK : 0);
    }
    throw NoRule();
}

Rule rule_of(const Instruction &i)
{
    const Places s = place(i.s);
    const Places t = place(i.t);
    switch (i.op0) {
    case 0:
        return on_registers(i);
    case 1: // l32r
        return Rule().load(t);
    case 2:
        return with_immediate(i);
    case 5: // call0
        return i.t % 4 == 0 ? Rule().flow(LINK, 0) : throw NoRule();
    case 6: // j, and the comparisons with a constant
        return i.t % 4 != 3 || i.t / 4 >= 2 ? Rule().branch(i.t % 4 == 0 ? 0 : s) : throw NoRule();
    case 7: // bbci and bbsi, and the comparisons of two registers
        return Rule().branch(i.r % 8 >= 6 ? s : s | t);
    case 8: // l32i.n
        return Rule().at(s).load(t);
    case 9: // s32i.n
        return Rule().at(s).store(t);
    case 10: // add.n
        return Rule().flow(place(i.r), s | t);
    case 11: // addi.n
        return Rule().flow(place(i.r), s);
    case 12: // movi.n; beqz.n, bnez.n
        return i.t < 8 ? Rule().flow(s, 0) : Rule().branch(s);
    case 13:
        return move_or_return(i);
    default:
        throw NoRule();
    }
}

class XtensaRules : public Rules
{
public:
    explicit XtensaRules(const ElfImage &image) : image(image) {}

    Rule rule_at(uint32_t pc) override
    {
        const uint32_t low = image.halfword(pc);
        const bool is_narrow = Instruction(low).op0 >= 8;
        return rule_of(Instruction(is_narrow ? low : low | image.halfword(pc + 1) << 8));
    }

    Places limb_named(const std::string &name) const override
    {
        return place(std::stoul(name.substr(1)));
    }

    Places argument(unsigned index) const override { return place(2 + index); }
    Places readable() const override { return places(0, 16); }

private:
    const ElfImage &image;
};

} // namespace

std::unique_ptr<Rules> xtensa_rules(const ElfImage &image)
{
    return std::make_unique<XtensaRules>(image);
}
