// AVR, after the AVR Instruction Set Manual. Places 0 to 31 are the registers, and 32 to 39 the
// bits of SREG.
#include "../harness/avr_exception.h"
#include "../harness/avr_instruction.h"
#include "rules.h"

namespace
{

constexpr unsigned FIRST_FLAG = 32;
constexpr Places C = place(32), Z = place(33), N = place(34), V = place(35), S = place(36);
constexpr Places H = place(37), T = place(38), SREG = places(FIRST_FLAG, 8);
constexpr Places SP = place(40), RAMPZ = place(41), EIND = place(42);

constexpr Places LOGIC = Z | N | V | S; // the flags that each kind of instruction writes
constexpr Places SHIFT = LOGIC | C;
constexpr Places SUM = SHIFT | H;

// Clang keeps SREG in r0 between a comparison and its branch, while other flags may be secret. So
// the bits of r0 that would stand for LOGIC have a place of their own.
constexpr Places LOGIC_IN_R0 = place(43);

constexpr Places pair(unsigned low)
{
    return places(low, 2);
}

constexpr Places POINTER_Z = pair(avr_instruction::Z);

Places register_d(uint16_t op)
{
    return place(op >> 4 & 31);
}

// A subtraction with carry leaves Z set only if it was.
Rule with_borrow(Places result, Places operands)
{
    return Rule().flow(result | (SUM & ~Z), operands | C).flow(Z, operands | C | Z);
}

Rule product(Places operands)
{
    return Rule().flow(pair(0) | C | Z, operands);
}

Rule on_two_registers(uint16_t op)
{
    const Places d = register_d(op);
    const Places r = place((op >> 5 & 16) | (op & 15));
    const Places difference = d == r ? 0 : d | r;
    switch (op >> 10) {
    case 0x1: // cpc
        return with_borrow(0, difference);
    case 0x2: // sbc
        return with_borrow(d, difference);
    case 0x3: // add
        return Rule().flow(d | SUM, d | r);
    case 0x4: // cpse
        return Rule().branch(difference);
    case 0x5: // cp
        return Rule().flow(SUM, difference);
    case 0x6: // sub
        return Rule().flow(d | SUM, difference);
    case 0x7: // adc
        return Rule().flow(d | SUM, d | r | C);
    case 0x8: // and
    case 0xa: // or
        return Rule().flow(d | LOGIC, d | r);
    case 0x9: // eor
        return Rule().flow(d | LOGIC, difference);
    case 0xb: // mov
        return Rule().flow(d, r);
    default: // mul
        return product(d | r);
    }
}

Rule with_constant(uint16_t op)
{
    const Places d = place(16 + (op >> 4 & 15));
    switch (op >> 12) {
    case 0x3: // cpi
        return Rule().flow(SUM, d);
    case 0x4: // sbci
        return with_borrow(d, d);
    case 0x5: // subi
        return Rule().flow(d | SUM, d);
    case 0xe: // ldi
        return Rule().flow(d, 0);
    case 0x7: // andi, with 0 of which clang 16 clears a register
        return Rule().flow(d | LOGIC, (op & 0x0f0f) == 0 ? 0 : d);
    default: // ori
        return Rule().flow(d | LOGIC, d);
    }
}

Rule on_one_register(uint16_t op)
{
    const Places d = register_d(op);
    switch (op & 15) {
    case 0x0: // com, which sets the carry
        return Rule().flow(d | LOGIC, d).flow(C, 0);
    case 0x1: // neg
        return Rule().flow(d | SUM, d);
    case 0x2: // swap
        return Rule().flow(d, d);
    case 0x3: // inc
    case 0xa: // dec
        return Rule().flow(d | LOGIC, d);
    case 0x5: // asr
    case 0x6: // lsr
        return Rule().flow(d | SHIFT, d);
    case 0x7: // ror
        return Rule().flow(d | LOGIC, d | C).flow(C, d);
    default:
        throw NoRule();
    }
}

Rule call_through(Places target)
{
    return Rule().branch(target).at(SP).store(CONSTANT_VALUE);
}

Rule move(bool is_store, Places value, Places pointer)
{
    return is_store ? Rule().at(pointer).store(value) : Rule().at(pointer).load(value);
}

Rule on_memory(uint16_t op, uint16_t second)
{
    constexpr uint16_t FIRST_RAM = 0x100; // below lie the registers and the devices
    const avr_instruction::Access access = avr_instruction::access(op);
    const bool is_store = (op & 0x200) != 0;
    if (access.is_flash) {
        const bool has_operands = op >> 8 != 0x95;
        const Places pointer = POINTER_Z | ((op & (has_operands ? 2 : 0x10)) != 0 ? RAMPZ : 0);
        return Rule().at(pointer).flow(has_operands ? register_d(op) : place(0), pointer);
    }
    const bool is_displaced = (op & 0xd000) == 0x8000;
    const unsigned mode = op & 15;
    if (is_displaced || mode == 1 || mode == 2 || mode == 9 || mode == 10 ||
        (mode >= 12 && mode < 15)) {
        return move(is_store, register_d(op), pair(access.pointer));
    }
    if (mode == 15 || (mode == 0 && second >= FIRST_RAM)) { // push, pop; sts, lds
        return move(is_store, register_d(op), mode == 15 ? SP : 0);
    }
    throw NoRule();
}

Rule in_or_out(uint16_t op)
{
    constexpr unsigned FIRST_PORT = 0x3b;
    constexpr std::array PORTS = {RAMPZ, EIND, SP, SP, SREG};
    const unsigned number = (op >> 5 & 0x30) | (op & 15);
    if (number < FIRST_PORT) {
        throw NoRule();
    }
    const Places port = PORTS.at(number - FIRST_PORT);
    const Places d = register_d(op);
    if (port == SREG && d == place(0)) {
        return (op & 0x800) == 0 ? Rule().flow(d, SREG).flow(LOGIC_IN_R0, LOGIC)
                                 : Rule().flow(SREG & ~LOGIC, d).flow(LOGIC, LOGIC_IN_R0);
    }
    return (op & 0x800) == 0 ? Rule().flow(d, port) : Rule().flow(port, d | (port & SP));
}

Rule on_bit(uint16_t op)
{
    const Places d = register_d(op);
    if (op < 0xf800) { // brbs, brbc
        return Rule().branch(place(FIRST_FLAG + (op & 7)));
    }
    if (avr_instruction::skips_on_bit(op)) {
        return Rule().branch(d);
    }
    return op < 0xfa00 ? Rule().flow(d, d | T) : Rule().flow(T, d); // bld, bst
}

// Those from 0x9400 to 0x97ff.
Rule control_or_unary(uint16_t op)
{
    if (op >= 0x9600) { // adiw, sbiw
        const unsigned low = 24 + (op >> 3 & 6);
        return Rule().flow(place(low + 1) | SHIFT, pair(low));
    }
    if ((op & 0xff0f) == 0x9408) { // bset, bclr
        return Rule().flow(place(FIRST_FLAG + (op >> 4 & 7)), 0);
    }
    if (op == 0x9508) { // ret
        return Rule().at(SP).load(NEXT_INSTRUCTION);
    }
    if ((op & 0xfeef) == 0x9409) { // ijmp, eijmp, icall, eicall
        const Places target = POINTER_Z | ((op & 0x10) != 0 ? EIND : 0);
        return (op & 0x100) != 0 ? call_through(target) : Rule().branch(target);
    }
    if ((op & 0xc) == 0xc) { // jmp, call
        return (op & 2) != 0 ? call_through(0) : Rule();
    }
    return on_one_register(op);
}

Rule rule_of(uint16_t op, uint16_t second)
{
    if (op == 0 || op >> 12 == 0xc) { // nop, rjmp
        return {};
    }
    if (op >> 8 == 1) { // movw
        const unsigned d = op >> 3 & 30;
        const unsigned r = op << 1 & 30;
        return Rule().flow(place(d), place(r)).flow(place(d + 1), place(r + 1));
    }
    if (op >> 9 == 1) { // muls; mulsu and the fractional products
        const unsigned field = op >> 8 == 2 ? 15 : 7;
        return product(place(16 + (op >> 4 & field)) | place(16 + (op & field)));
    }
    if ((op >= 0x0400 && op < 0x3000) || op >> 10 == 0x27) {
        return on_two_registers(op);
    }
    if ((op >= 0x3000 && op < 0x8000) || op >> 12 == 0xe) {
        return with_constant(op);
    }
    if (avr_instruction::access(op).pointer != avr_instruction::NONE || op >> 10 == 0x24) {
        return on_memory(op, second);
    }
    if (op >> 10 == 0x25) {
        return control_or_unary(op);
    }
    switch (op >> 12) {
    case 0xb:
        return in_or_out(op);
    case 0xd: // rcall
        return call_through(0);
    case 0xf:
        return on_bit(op);
    default:
        throw NoRule();
    }
}

// Any other instruction that changes r0 changes that part of it too.
Rule with_all_of_r0(Rule rule)
{
    if (rule.flows[1].to == LOGIC_IN_R0) {
        return rule;
    }
    for (Rule::Flow &flow : rule.flows) {
        flow.to |= (flow.to & place(0)) != 0 ? LOGIC_IN_R0 : 0;
    }
    const bool loads_r0 = rule.loads != 0 && rule.moved[0] == 0;
    return loads_r0 ? rule.flow(LOGIC_IN_R0, place(0)) : rule;
}

class AvrRules : public Rules
{
public:
    explicit AvrRules(const ElfImage &image) : image(image), exception(image) {}

    Rule rule_at(uint32_t pc) override
    {
        const uint16_t op = image.halfword(pc);
        Rule rule = rule_of(op, avr_instruction::is_long(op) ? image.halfword(pc + 2) : 0);
        if (exception.reads_sbox(pc)) {
            rule.address &= ~place(avr_instruction::Z); // ZH stays public, and so does the page
        }
        if (exception.is_in_comb(pc) && rule.flows[0].to == NEXT_INSTRUCTION) {
            // The branch taints all that either path writes: the garbage, the product, the flags.
            constexpr Places WRITTEN = place(0) | places(2, 16) | SUM;
            rule = Rule().flow(WRITTEN, WRITTEN | rule.flows[0].from);
        }
        return with_all_of_r0(rule);
    }

    Places limb_named(const std::string &name) const override
    {
        return pair(std::stoul(name.substr(1)));
    }

    Places argument(unsigned index) const override { return pair(24 - 2 * index); }
    Places readable() const override { return places(0, 32) | SUM | T; }

private:
    const ElfImage &image;
    const AvrException exception;
};

} // namespace

std::unique_ptr<Rules> avr_rules(const ElfImage &image)
{
    return std::make_unique<AvrRules>(image);
}
