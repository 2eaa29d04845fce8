// The MSP430's base instruction set, after TI's SLAU144. Places 0 to 15 are the registers, but for
// SR, whose flags are at 16 plus their bits.
#include "../harness/msp430_core.h"
#include "rules.h"

namespace
{

using namespace msp430_instruction;

constexpr Places C = place(16), Z = place(17), N = place(18), V = place(24);
constexpr Places FLAGS = C | Z | N | V;
constexpr Places SP = place(Msp430Core::SP);

// Operands in memory pass through these.
constexpr Places SOURCE = place(32), DESTINATION = place(33);

Places whole_register(unsigned number)
{
    switch (number) {
    case Msp430Core::PC:
        return NEXT_INSTRUCTION;
    case Msp430Core::SR:
        return FLAGS;
    case CONSTANT_GENERATOR:
        return 0;
    default:
        return place(number);
    }
}

// As a base, SR reads as 0.
Places base(unsigned number)
{
    return number == Msp430Core::SR ? 0 : whole_register(number);
}

// Adds the load of a source, if it has one. Returns where its value then is.
Places source(Rule &rule, unsigned number, unsigned mode)
{
    if (mode == 0) {
        return whole_register(number);
    }
    if (number == CONSTANT_GENERATOR || (number == Msp430Core::SR && mode >= 2) ||
        (number == Msp430Core::PC && mode == 3)) {
        return 0;
    }
    rule.at(base(number)).load(SOURCE);
    return SOURCE;
}

Rule jump(uint16_t op)
{
    constexpr std::array<Places, 8> CONDITIONS = {Z, Z, C, C, N, N | V, N | V, 0};
    return Rule().branch(CONDITIONS.at(op >> 10 & 7));
}

Rule one_operand(uint16_t op)
{
    Rule rule;
    const Places x = source(rule, op & 15, op >> 4 & 3);
    switch (op >> 7 & 7) {
    case RRC:
        rule.flow(x | Z | N, x | C).flow(C | V, x);
        break;
    case RRA:
    case SXT:
        rule.flow(x | FLAGS, x);
        break;
    case SWPB:
        break;
    case PUSH:
        return rule.at(SP).flow(DESTINATION, x).store(DESTINATION);
    case CALL:
        return rule.at(SP).branch(x).store(CONSTANT_VALUE);
    default:
        throw NoRule();
    }
    return x == SOURCE ? rule.store(SOURCE) : rule;
}

// bic and bis of a constant to SR set flags to constants, and leave the others.
Rule set_or_clear_flags(uint16_t op)
{
    const unsigned mode = op >> 4 & 3;
    const bool is_generated = (op >> 8 & 15) == CONSTANT_GENERATOR;
    return Rule().flow(is_generated && (mode == 1 || mode == 2) ? place(15 + mode) : 0, 0);
}

Rule two_operands(uint16_t op)
{
    Rule rule;
    const unsigned kind = op >> 12;
    const bool is_in_memory = (op & 0x80) != 0;
    const Places x = source(rule, op >> 8 & 15, op >> 4 & 3);
    const Places y = is_in_memory ? DESTINATION : whole_register(op & 15);
    const Places difference = x == y ? 0 : x | y;
    if (is_in_memory) {
        rule.at(base(op & 15));
    }
    if (is_in_memory && kind != MOV) {
        rule.load(DESTINATION);
    }
    switch (kind) {
    case MOV:
        rule.flow(y, x);
        break;
    case ADD:
    case AND:
        rule.flow(y | FLAGS, x | y);
        break;
    case ADDC:
        rule.flow(y | FLAGS, x | y | C);
        break;
    case SUBC:
        rule.flow(y | FLAGS, difference | C);
        break;
    case SUB:
        rule.flow(y | FLAGS, difference);
        break;
    case XOR: // which overflows if both are negative
        rule.flow(y | C | Z | N, difference).flow(V, x | y);
        break;
    case CMP:
    case BIT:
        return rule.flow(FLAGS, x | y);
    case BIC:
    case BIS:
        if (y == FLAGS && x == 0) {
            return set_or_clear_flags(op);
        }
        rule.flow(y, x | y);
        break;
    default:
        throw NoRule();
    }
    return is_in_memory ? rule.store(DESTINATION) : rule;
}

class Msp430Rules : public Rules
{
public:
    explicit Msp430Rules(const ElfImage &image) : image(image) {}

    Rule rule_at(uint32_t pc) override
    {
        const uint16_t op = image.halfword(Msp430Core::OWN_CODE_SPACE + pc);
        if (op >= 0x4000) {
            return two_operands(op);
        }
        if (op >= 0x2000) {
            return jump(op);
        }
        return op >> 10 == 4 ? one_operand(op) : throw NoRule();
    }

    Places limb_named(const std::string &name) const override
    {
        return place(std::stoul(name.substr(1)));
    }

    Places argument(unsigned index) const override { return place(12 + index); }
    Places readable() const override { return SP | places(4, 12) | FLAGS; }

private:
    const ElfImage &image;
};

} // namespace

std::unique_ptr<Rules> msp430_rules(const ElfImage &image)
{
    return std::make_unique<Msp430Rules>(image);
}
