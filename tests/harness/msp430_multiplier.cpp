#include "msp430_multiplier.h"

#include <algorithm>
#include <stdexcept>

namespace
{

void demand(bool condition, const char *complaint)
{
    if (!condition) {
        throw std::runtime_error(complaint);
    }
}

} // namespace

unsigned Msp430Multiplier::result_at(unsigned offset)
{
    demand(offset % 2 == 0 && (offset >= RES0 || (offset >= RESLO && offset <= SUMEXT)),
           "uses the multiplier in a way that the simulator does not know");
    return offset == SUMEXT ? CARRY : (offset - (offset >= RES0 ? RES0 : RESLO)) / 2;
}

uint16_t Msp430Multiplier::carry_address() const
{
    return base + SUMEXT;
}

uint16_t Msp430Multiplier::read(uint16_t address, uint64_t now) const
{
    const unsigned result = result_at(address - base);
    demand(now >= ready[result] && !awaits_second_high, "reads the multiplier too early");
    return results[result];
}

void Msp430Multiplier::write(uint16_t address, uint16_t value, uint64_t now)
{
    const unsigned offset = address - base;
    demand(offset == OP2H ? awaits_second_high : now >= ready[CARRY] && !awaits_second_high,
           "writes to the multiplier too early");
    switch (offset) {
    case MPY:
    case MAC:
    case MPY32L:
    case MAC32L:
        first = value;
        first_words = 1;
        accumulates = offset == MAC || offset == MAC32L;
        break;
    case MPY32H:
    case MAC32H:
        first = (first & 0xffff) | uint32_t{value} << 16;
        first_words = 2;
        accumulates = offset == MAC32H;
        break;
    case OP2:
        multiply(value, 1);
        delay({3, 3, 4, 4, 3}, now);
        break;
    case OP2L:
        second_low = value;
        awaits_second_high = true;
        delay({3, 8, 10, 11, 11}, now);
        break;
    case OP2H:
        awaits_second_high = false;
        multiply(second_low | uint32_t{value} << 16, 2);
        delay({0, 3, 5, 6, 6}, now);
        break;
    default:
        demand(offset != SUMEXT, "writes to SUMEXT");
        results[result_at(offset)] = value;
    }
}

// A 16x16 product accumulates in 32 bits. What it leaves in RES2 and RES3 is not to be relied on.
void Msp430Multiplier::multiply(uint32_t second, unsigned words)
{
    demand(words == first_words, "multiplies 16 by 32 bits, which the simulator cannot time");
    uint64_t product = uint64_t{first} * second;
    uint32_t sum = 0;
    results[2] ^= words == 1 ? 0x5a5a : 0;
    results[3] ^= words == 1 ? 0x5a5a : 0;
    for (unsigned i = 0; i < 2 * words; i++, product >>= 16, sum >>= 16) {
        sum += (product & 0xffff) + (accumulates ? results[i] : 0);
        results[i] = sum;
    }
    results[CARRY] = sum;
}

void Msp430Multiplier::delay(const Latencies &latencies, uint64_t now)
{
    for (size_t i = 0; i < ready.size(); i++) {
        ready[i] = std::max(ready[i], now + latencies[i]);
    }
}
