#include "field_relations.h"

#include "../reference/square_root.h"

namespace
{

size_t bytes_of(const Int &p)
{
    return (bit_length(p) + 7) / 8;
}

Bytes operand(const Int &value, const Int &p)
{
    return big_endian(value, bytes_of(p));
}

// The residue, or at times the next number congruent to it, where that fits.
Bytes any_form(const Int &residue, const Int &p, Random &random)
{
    const bool fits = residue + p < pow2(8 * bytes_of(p));
    return operand(fits && random.one_in(2) ? Int(residue + p) : residue, p);
}

// A result that makes a reduction carry a long way: round, just below round, or a little above 0.
Int rare_residue(const Int &p, Random &random)
{
    const Int value = random.round(1 + random.below(bytes_of(p)));
    return mod(random.one_in(4) ? -value : value, p);
}

// An operand that gives one of Karatsuba's inner products the factor `part`, as the low half, the
// high half or the distance between the halves at each level of `path`.
Int embed(const Int &part, size_t size, const std::vector<size_t> &path, Random &random)
{
    Int value = part;
    for (const size_t choice : path) {
        const Int limit = pow2(8 * size);
        const Int other = random.awkward(size, limit);
        if (choice == 2) {
            const Int lower = other % (limit - value);
            value = random.one_in(2) ? Int(lower * limit + lower + value)
                                     : Int((lower + value) * limit + lower);
        } else {
            value = choice == 0 ? Int(other * limit + value) : Int(value * limit + other);
        }
        size *= 2;
    }
    return value;
}

// Chooses one product of the Karatsuba tree and gives it factors whose product is just above a
// round number, so that a carry ripples through its upper bytes.
void aim_inner_product(Case &c, Random &random, const Int &p)
{
    std::vector<size_t> path(random.below(3));
    for (size_t &choice : path) {
        choice = random.below(3);
    }
    const size_t size = bytes_of(p) >> path.size();
    const Int top = pow2(8 * size) - 1;
    const Int goal = random.round(2 * size);
    Int a = sqrt(goal) + random.below(2);
    if (c.operands.size() == 2) {
        a = std::max(random.awkward(size, top), Int(goal / top + 1));
        const Int b = goal / a + random.below(2);
        c.operands[1] = operand(embed(std::min(b, top), size, path, random), p);
    }
    c.operands[0] = operand(embed(std::min(a, top), size, path, random), p);
}

// Those of lib/field/field_fold.h: p = R - c, and the high half of a product is added c times.
bool is_folded(const Int &p)
{
    const size_t bits = 8 * bytes_of(p);
    return bits >= 224 && 2 * bit_length(pow2(bits) - p) < bits;
}

// Chooses the high half, and then the low half that makes the first fold come out round. Dividing
// by the first factor spoils only as many low bytes as that has.
void aim_fold(Case &c, Random &random, const Int &p)
{
    const Int r = pow2(8 * bytes_of(p));
    const size_t size = 1 + random.below(bytes_of(p));
    const Int a = std::max(random.awkward(size, pow2(8 * size) - 1), Int(1));
    const Int high = random.awkward(size, a) % a;
    const Int low = mod(random.round(bytes_of(p)) - high * (r - p), r);
    const Int b = std::min(Int((high * r + low) / a + random.below(2)), Int(r - 1));
    c.operands = {operand(a, p), operand(b, p)};
}

} // namespace

void aim_sum(Case &c, Random &random, const Int &p)
{
    const Int a = from_big_endian(c.operands[0]);
    const Int goal = from_big_endian(any_form(rare_residue(p, random), p, random));
    c.operands[1] = operand(random.one_in(2) ? Int(goal - a) : Int(a - goal), p);
}

void aim_product(Case &c, Random &random, const Int &p)
{
    if (is_folded(p) && random.one_in(3)) {
        aim_fold(c, random, p);
        return;
    }
    if (random.one_in(2)) {
        aim_inner_product(c, random, p);
        return;
    }
    const Int a = from_big_endian(c.operands[0]);
    c.operands[1] = any_form(rare_residue(p, random) * inverse(a, p) % p, p, random);
}

void aim_square(Case &c, Random &random, const Int &p)
{
    if (random.one_in(2)) {
        aim_inner_product(c, random, p);
    } else if (const auto root = square_root(rare_residue(p, random), p)) {
        c.operands[0] = any_form(random.one_in(2) ? *root : p - *root, p, random);
    }
}

void aim_multiple(Case &c, Random &random, const Int &p, const Int &constant)
{
    // Aims at the reduced product, or at the product itself.
    const Int round = random.round(bytes_of(p) + bytes_of(constant)) / constant + random.below(2);
    c.operands[0] = random.one_in(2)
                        ? any_form(rare_residue(p, random) * inverse(constant, p) % p, p, random)
                        : operand(round, p);
}
