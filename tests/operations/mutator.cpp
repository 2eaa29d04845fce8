#include "mutator.h"

#include "../reference/model.h"

namespace
{

Bytes awkward_scalar(const Curve &c, Random &random)
{
    const Int value = random.awkward(c.scalar_bytes(), c.n);
    return c.scalar(random.one_in(8) ? value : value % c.n);
}

// Mostly on the curve; else with a coordinate that is not reduced, or that is arbitrary.
Bytes awkward_point(const Curve &c, Random &random)
{
    Point q = c.lift(random.awkward(c.field_bytes(), c.p), random.one_in(2));
    if (random.one_in(8)) {
        Int &coordinate = random.one_in(2) ? q.x : q.y;
        coordinate =
            random.one_in(2) ? Int(coordinate + c.p) : random.awkward(c.field_bytes(), c.p);
    }
    return c.encode(q);
}

// Flips a bit, changes a byte near the start, or drops or inserts a byte.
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

Bytes awkward_der(const Curve &c, Random &random)
{
    const auto integer = [&] {
        return random.awkward(1 + random.below(c.scalar_bytes() + 2), c.n);
    };
    Bytes der = model::der(integer(), integer());
    if (random.one_in(2)) {
        damage(der, random);
        if (der.size() >= 2 && random.one_in(2)) { // so that the parser gets past the header
            der[1] = der.size() - 2;
        }
    }
    return der;
}

Bytes awkward_prefixed_point(const Curve &c, Random &random)
{
    const Bytes pub = awkward_point(c, random);
    const uint8_t prefix = 2 + random.below(2);
    Bytes bytes = random.one_in(2) ? Bytes{4} + pub : Bytes{prefix} + slice(pub, 0, pub.size() / 2);
    if (random.one_in(4)) {
        damage(bytes, random);
    }
    return bytes;
}

Bytes awkward_bytes(size_t size, const Curve &c, Random &random)
{
    return size == 0 ? Bytes() : big_endian(random.awkward(size, c.n), size);
}

Bytes random_operand(char kind, const Curve &c, Random &random)
{
    switch (kind) {
    case 'e':
        return c.coordinate(random.awkward(c.field_bytes(), c.p));
    case 's':
        return awkward_scalar(c, random);
    case 'n':
        return awkward_bytes(32, c, random);
    case 'd':
        return awkward_bytes(random.one_in(2) ? 32 : random.below(67), c, random);
    case 'r':
        return awkward_bytes(c.scalar_bytes() + 8, c, random);
    case 'P':
        return awkward_point(c, random);
    case 'S':
        return awkward_scalar(c, random) + awkward_scalar(c, random);
    case 'C':
        return awkward_prefixed_point(c, random);
    case 'D':
        return awkward_der(c, random);
    default:
        return awkward_bytes(random.below(MAX_OPERAND_BYTES + 1), c, random);
    }
}

} // namespace

Case random_case(const Operation &operation, const Curve &curve, Random &random)
{
    Case c{&operation, &curve, {random.byte(), random.byte(), random.byte(), random.byte()}, {}};
    for (const char kind : operation.kinds) {
        c.operands.push_back(random_operand(kind, curve, random));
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
        c.operands[i] = random_operand(c.operation->kinds[i], *c.curve, random);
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
