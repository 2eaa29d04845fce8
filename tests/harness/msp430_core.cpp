#include "msp430_core.h"

#include <stdexcept>

namespace
{

enum Flag : uint16_t { CARRY = 1, ZERO = 2, NEGATIVE = 4, OVERFLOWED = 0x100 };
enum OneOperand { RRC, SWPB, RRA, SXT, PUSH, CALL };
enum TwoOperands { MOV = 4, ADD, ADDC, SUBC, SUB, CMP, DADD, BIT, BIC, BIS, XOR, AND };

constexpr unsigned CONSTANT_GENERATOR = 3;

[[noreturn]] void unknown_instruction()
{
    throw std::runtime_error("has an instruction that the simulator does not know");
}

} // namespace

void Msp430Core::set_word(uint16_t address, uint16_t value)
{
    memory[address] = value & 0xff;
    memory[address + 1U] = value >> 8;
}

uint16_t Msp430Core::fetch()
{
    const uint16_t value = word(r[PC] & ~1U);
    r[PC] += 2;
    return value;
}

Msp430Core::Operand Msp430Core::indexed(unsigned reg)
{
    const uint16_t base = reg == SR ? 0 : r[reg];
    return {reg == SR ? ABSOLUTE : INDEXED, static_cast<uint16_t>(base + fetch())};
}

Msp430Core::Operand Msp430Core::source(unsigned reg, unsigned mode)
{
    if (reg == CONSTANT_GENERATOR) {
        return {CONSTANT, static_cast<uint16_t>(mode == 3 ? 0xffff : mode)};
    }
    if (reg == SR && mode >= 2) {
        return {CONSTANT, static_cast<uint16_t>(1U << mode)};
    }
    if (mode <= 1) {
        return mode == 0 ? Operand{REGISTER, static_cast<uint16_t>(reg)} : indexed(reg);
    }
    if (mode == 3 && reg == PC) {
        return {IMMEDIATE, fetch()};
    }
    const Operand operand = {INDIRECT, r[reg]};
    if (mode == 3) {
        r[reg] += is_byte && reg != SP ? 1 : 2;
    }
    return operand;
}

void Msp430Core::accessed(uint16_t address, bool is_write)
{
    if (on_access) {
        on_access(address, is_byte ? 1 : 2, is_write);
    }
    if (!is_byte && address % 2 != 0) {
        throw std::runtime_error("accesses a word at an odd address");
    }
}

uint16_t Msp430Core::read(const Operand &operand)
{
    if (operand.is_free() || operand.mode == IMMEDIATE) {
        return (operand.mode == REGISTER ? r[operand.where] : operand.where) & ones();
    }
    accessed(operand.where, false);
    return is_byte ? memory[operand.where] : word(operand.where);
}

void Msp430Core::write(const Operand &operand, uint16_t value)
{
    if (operand.mode == REGISTER) {
        r[operand.where] = value & ones();
    } else if (operand.mode != CONSTANT && operand.mode != IMMEDIATE) {
        if (is_byte) {
            memory[operand.where] = value & 0xff;
        } else {
            set_word(operand.where & ~1U, value);
        }
        accessed(operand.where, true);
    }
}

void Msp430Core::push(uint16_t value)
{
    r[SP] -= 2;
    write({INDIRECT, r[SP]}, value);
}

void Msp430Core::set_flags(uint16_t result, bool carry, bool overflow)
{
    r[SR] &= ~(CARRY | ZERO | NEGATIVE | OVERFLOWED);
    r[SR] |= (carry ? CARRY : 0) | ((result & ones()) == 0 ? ZERO : 0) |
             ((result & sign()) != 0 ? NEGATIVE : 0) | (overflow ? OVERFLOWED : 0);
}

uint16_t Msp430Core::add(uint16_t a, uint16_t b, unsigned carry)
{
    const uint32_t sum = a + b + carry;
    set_flags(sum, sum > ones(), ((a ^ sum) & (b ^ sum) & sign()) != 0);
    return sum;
}

void Msp430Core::jump(uint16_t op)
{
    const bool zero = (r[SR] & ZERO) != 0;
    const bool carry = (r[SR] & CARRY) != 0;
    const bool negative = (r[SR] & NEGATIVE) != 0;
    const bool less = negative != ((r[SR] & OVERFLOWED) != 0);
    const std::array taken = {!zero, zero, !carry, carry, negative, !less, less, true};
    if (taken[op >> 10 & 7]) {
        r[PC] += 2 * (((op & 0x3ff) ^ 0x200) - 0x200);
    }
    cycles += 2;
}

void Msp430Core::one_operand(uint16_t op)
{
    const unsigned kind = op >> 7 & 7;
    const Operand operand = source(op & 15, op >> 4 & 3);
    const uint16_t value = read(operand);
    uint16_t result = 0;
    switch (kind) {
    case RRC:
    case RRA:
        result = value >> 1 | (kind == RRA ? value & sign() : (r[SR] & CARRY) * sign());
        set_flags(result, value % 2 != 0, false);
        break;
    case SWPB:
        result = value << 8 | value >> 8;
        break;
    case SXT:
        result = ((value & 0xff) ^ 0x80) - 0x80;
        set_flags(result, result != 0, false);
        break;
    case PUSH:
        push(value);
        cycles += operand.has_index() ? 4 : 3;
        return;
    case CALL:
        push(r[PC]);
        r[PC] = value;
        cycles += 4 + (operand.has_index() ? 1 : 0) + (operand.mode == ABSOLUTE ? 1 : 0);
        return;
    default:
        unknown_instruction();
    }
    write(operand, result);
    cycles += operand.is_free() ? 1 : 3 + (operand.has_index() ? 1 : 0);
}

void Msp430Core::two_operands(uint16_t op)
{
    const unsigned kind = op >> 12;
    const Operand from = source(op >> 8 & 15, op >> 4 & 3);
    const uint16_t a = read(from);
    const Operand to = (op & 0x80) != 0 ? indexed(op & 15) : source(op & 15, 0);
    const uint16_t b = kind == MOV ? 0 : read(to);
    const unsigned carry = r[SR] & CARRY;
    uint16_t result = a;
    switch (kind) {
    case MOV:
        break;
    case ADD:
    case ADDC:
        result = add(a, b, kind == ADDC ? carry : 0);
        break;
    case SUBC:
    case SUB:
    case CMP:
        result = add(a ^ ones(), b, kind == SUBC ? carry : 1);
        break;
    case BIT:
    case AND:
    case XOR:
        result = kind == XOR ? a ^ b : a & b;
        set_flags(result, result != 0, kind == XOR && (a & b & sign()) != 0);
        break;
    case BIC:
    case BIS:
        result = kind == BIS ? b | a : b & ~a;
        break;
    default:
        unknown_instruction();
    }
    const bool only_tests = kind == CMP || kind == BIT;
    if (!only_tests) {
        write(to, result);
    }

    cycles += from.is_free() ? 1 : 2 + (from.has_index() ? 1 : 0);
    if (to.has_index()) {
        cycles += only_tests || kind == MOV ? 2 : 3;
    } else if (to.mode == REGISTER && to.where == PC) {
        cycles += from.mode == IMMEDIATE ? 1 : 2;
    }
}

void Msp430Core::step()
{
    const uint16_t op = fetch();
    is_byte = (op & 0x40) != 0;
    if (op >= 0x4000) {
        two_operands(op);
    } else if (op >= 0x2000) {
        jump(op);
    } else if (op >> 10 == 4) {
        one_operand(op);
    } else {
        unknown_instruction();
    }
}
