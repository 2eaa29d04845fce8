#include "mutator.h"

#include <algorithm>

#include "../reference/curve.h"

void damage(Bytes &bytes, Random &random)
{
    if (bytes.empty()) {
        bytes = random.bytes(1);
        return;
    }
    const size_t reach = random.one_in(2) ? std::min<size_t>(bytes.size(), 6) : bytes.size();
    const auto place = bytes.begin() + static_cast<ptrdiff_t>(random.below(reach));
    switch (random.below(5)) {
    case 0:
        *place ^= 1U << random.below(8);
        break;
    case 1:
        *place = random.one_in(2) ? 0 : 0xff;
        break;
    case 2:
        *place += random.one_in(2) ? 1 : -1;
        break;
    case 3:
        bytes.erase(place, random.one_in(2) ? place + 1 : bytes.end());
        break;
    default:
        bytes.insert(place, random.one_in(2) ? 0 : random.byte());
        bytes.resize(std::min(bytes.size(), MAX_OPERAND_BYTES));
    }
}

size_t number_bytes()
{
    size_t bytes = 32;
    for (const Curve &c : curves()) {
        bytes = std::max(bytes, c.field_bytes());
    }
    return bytes;
}

Domain any_bytes()
{
    return {"any", [](char kind, Random &random) {
                return random.awkward_bytes(kind == 'n' ? number_bytes()
                                                        : random.below(MAX_OPERAND_BYTES + 1));
            }};
}

Case random_case(const Operation &operation, const Domain &domain, Random &random)
{
    Case c{&operation, &domain, {random.byte(), random.byte(), random.byte(), random.byte()}, {}};
    for (const char kind : operation.kinds) {
        c.operands.push_back(domain.operand(kind, random));
    }
    if (operation.relate != nullptr && random.one_in(2)) {
        operation.relate(c, random);
    }
    return c;
}

void mutate_case(Case &c, Random &random)
{
    if (c.operands.empty() || random.one_in(6)) {
        c.knobs.at(random.below(c.knobs.size())) = random.byte();
        return;
    }
    const size_t i = random.below(c.operands.size());
    switch (random.below(4)) {
    case 0:
        c.operands[i] = c.domain->operand(c.operation->kinds[i], random);
        break;
    case 1:
        c.operands[i] = c.operands[random.below(c.operands.size())];
        break;
    default:
        damage(c.operands[i], random);
    }
    if (c.operation->relate != nullptr && random.one_in(3)) {
        c.operation->relate(c, random);
    }
}
