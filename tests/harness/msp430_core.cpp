#include "msp430_core.h"

#include <stdexcept>

namespace
{

using namespace msp430_instruction;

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
    const uint16_t value = code_word(r[PC] & ~1U);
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

Msp430Multiplier *Msp430Core::multiplier_at(uint16_t address, bool is_write)
{
    for (Msp430Multiplier &multiplier : multipliers) {
        if (multiplier.has(address)) {
            if (is_enabled || was_enabled) {
                throw std::runtime_error("touches the multiplier with interrupts enabled");
            }
            if (is_byte) {
                throw std::runtime_error("touches the multiplier by bytes");
            }
            if (on_multiplier) {
                on_multiplier(&multiplier - multipliers.data(), multiplier.offset_of(address),
                              is_write);
            }
            return &multiplier;
        }
    }
    return nullptr;
}

// An access counts as made at the end of the cycles charged so far.
uint16_t Msp430Core::read(const Operand &operand)
{
    if (!operand.is_in_memory()) {
        return (operand.mode == REGISTER ? r[operand.where] : operand.where) & ones();
    }
    if (const Msp430Multiplier *multiplier = multiplier_at(operand.where, false)) {
        return multiplier->read(operand.where, cycles);
    }
    accessed(operand.where, false);
    return is_byte ? memory[operand.where] : word(operand.where);
}

void Msp430Core::write(const Operand &operand, uint16_t value)
{
    if (operand.mode == REGISTER) {
        r[operand.where] = value & ones();
    } else if (!operand.is_in_memory()) {
        return;
    } else if (Msp430Multiplier *multiplier = multiplier_at(operand.where, true)) {
        multiplier->write(operand.where, value, cycles);
    } else {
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

uint16_t Msp430Core::pop()
{
    return read(source(SP, 3));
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
    if (kind == RETI) {
        r[SR] = pop();
        r[PC] = pop();
        cycles += 5;
        return;
    }
    const Operand operand = source(op & 15, op >> 4 & 3);
    cycles += operand.source_cycles();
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
        cycles += operand.is_free() ? 2 : 1;
        push(value);
        return;
    case CALL:
        push(r[PC]);
        r[PC] = value;
        cycles += operand.is_free() || operand.mode == ABSOLUTE ? 3 : 2;
        return;
    default:
        unknown_instruction();
    }
    cycles += operand.is_free() ? 0 : 1;
    write(operand, result);
}

void Msp430Core::two_operands(uint16_t op)
{
    const unsigned kind = op >> 12;
    const Operand from = source(op >> 8 & 15, op >> 4 & 3);
    cycles += from.source_cycles();
    const uint16_t a = read(from);
    const Operand to = (op & 0x80) != 0 ? indexed(op & 15) : source(op & 15, 0);
    cycles += to.has_index() ? 2 : 0;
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
    if (kind == CMP || kind == BIT) {
        return;
    }
    if (to.has_index() && kind != MOV) {
        cycles += 1;
    } else if (to.mode == REGISTER && to.where == PC) {
        cycles += from.mode == IMMEDIATE ? 1 : 2;
    }
    write(to, result);
}

// Flattened, since every check of the MSP430 spends its time here.
[[gnu::flatten]] void Msp430Core::step()
{
    was_enabled = is_enabled;
    is_enabled = (r[SR] & GIE) != 0;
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

bool Msp430Core::interrupt(uint16_t handler)
{
    if (!is_enabled) {
        return false;
    }
    is_byte = false;
    push(r[PC]);
    push(r[SR]);
    r[SR] = 0;
    r[PC] = handler;
    is_enabled = false;
    cycles += 6;
    return true;
}

unsigned Msp430Core::length(uint16_t op)
{
    if (op >> 13 == 1) {
        return 2; // a jump
    }
    const bool has_two = op >= 0x4000;
    const unsigned reg = (has_two ? op >> 8 : op) & 15;
    const unsigned mode = op >> 4 & 3;
    const bool source_word = (mode == 1 && reg != CONSTANT_GENERATOR) || (mode == 3 && reg == PC);
    return 2 + (source_word ? 2 : 0) + (has_two && (op & 0x80) != 0 ? 2 : 0);
}

uint16_t *Msp430Core::sumext_read_at(uint16_t pc, const std::array<uint16_t, 16> &registers)
{
    const uint16_t op = code_word(pc);
    const unsigned reg = op >> 8 & 15;
    const unsigned mode = op >> 4 & 3;
    const bool is_absolute = reg == SR && mode == 1;
    if (op < 0x4000 || (!is_absolute && (reg <= CONSTANT_GENERATOR || mode == 0))) {
        return nullptr;
    }
    const uint16_t address =
        (is_absolute ? 0 : registers[reg]) + (mode == 1 ? code_word(pc + 2) : 0);
    for (Msp430Multiplier &multiplier : multipliers) {
        if (address == multiplier.carry_address()) {
            return &multiplier.carry();
        }
    }
    return nullptr;
}

bool Msp430Core::consumes_carry(uint16_t op)
{
    return op >> 12 == ADDC || op >> 12 == SUBC || op >> 7 == (0x20 | RRC);
}
