// Constructed inputs: operands solved for, so that a rare carry or a rare point comes up.
#include "relations.h"
#include "../reference/model.h"
#include "../reference/square_root.h"
#include "curve_run.h"
#include "field_relations.h"

namespace
{

// Half the time, scales the last factor so that what was aimed at comes after Montgomery's
// division.
void allow_for_form(Case &c, const Int &scale, Random &random)
{
    const Curve &curve = curve_of(c);
    if (scale != 1 && random.one_in(2)) {
        c.operands.back() = curve.coordinate(from_big_endian(c.operands.back()) * scale % curve.p);
    }
}

// Sets the signature and the key so that they are valid for the digest. The key is solved for, so
// r and s can be anything.
void solve_for_key(Case &c, const Bytes &digest, Random &random)
{
    const Curve &curve = curve_of(c);
    const Int x = random.one_in(4) ? Int(curve.n + random.byte())
                                   : random.awkward(curve.field_bytes(), curve.p);
    const Point nonce_point = curve.lift(x, random.one_in(2));
    const Int r = nonce_point.x % curve.n;
    const Int s = random.awkward(curve.scalar_bytes(), curve.n) % curve.n;
    const Point r_times_key =
        curve.add(curve.multiply(s, nonce_point),
                  curve.multiply(-model::leftmost_bits(curve, digest), curve.g));
    c.operands[0] = curve.scalar(r) + curve.scalar(s);
    c.operands[1] = curve.encode(curve.multiply(inverse(r, curve.n), r_times_key));
}

} // namespace

void aim_sum(Case &c, Random &random)
{
    aim_sum(c, random, curve_of(c).p);
}

void aim_product(Case &c, Random &random)
{
    aim_product(c, random, curve_of(c).p);
    allow_for_form(c, curve_of(c).radix, random);
}

void aim_square(Case &c, Random &random)
{
    aim_square(c, random, curve_of(c).p);
    allow_for_form(c, sqrt(curve_of(c).radix), random);
}

void make_signature_valid(Case &c, Random &random)
{
    solve_for_key(c, c.operands[2], random);
}

void make_message_signature_valid(Case &c, Random &random)
{
    solve_for_key(c, model::hash_of(curve_of(c)).digest(c.operands[2]), random);
}

void make_s_zero(Case &c, Random & /*random*/)
{
    const Curve &curve = curve_of(c);
    const Int r = curve.multiply(from_big_endian(c.operands[2]), curve.g).x;
    const Int e = model::leftmost_bits(curve, c.operands[1]);
    c.operands[0] = curve.scalar(mod(-e * inverse(r, curve.n), curve.n));
}

std::vector<Point> relatives_of(const Curve &c, const Point &q)
{
    std::vector<Point> found = {q, c.add(q, q)};

    // The other roots of x^3 + a x + b - y^2 are those of x^2 + q.x x + q.x^2 + a.
    if (const auto root = square_root(mod(-3 * q.x * q.x - 4 * c.a, c.p), c.p)) {
        found.push_back({mod((*root - q.x) * inverse(2, c.p), c.p), q.y});
    }
    for (size_t i = found.size(); i-- != 0;) {
        found.push_back(c.negate(found[i]));
    }
    return found;
}

void make_points_related(Case &c, Random &random)
{
    const Curve &curve = curve_of(c);
    const Point q = curve.lift(random.awkward(curve.field_bytes(), curve.p), random.one_in(2));
    const std::vector<Point> relatives = relatives_of(curve, q);
    c.operands = {curve.encode(q), curve.encode(relatives[random.below(relatives.size())])};
}

// Makes the scalars equal, or their sum or their product one of -1, 0 and 1.
void make_scalars_related(Case &c, Random &random)
{
    const Curve &curve = curve_of(c);
    const Int a = from_big_endian(c.operands[0]) % curve.n;
    const Int aim = Int(random.below(3)) - 1;
    const std::vector<Int> choices = {a, aim - a, aim * inverse(a, curve.n)};
    c.operands = {curve.scalar(a), curve.scalar(mod(choices[random.below(3)], curve.n))};
}

// Makes either factor of the shared point vanish, or the two terms of the public one equal.
void make_mqv_infinite(Case &c, Random &random)
{
    const Curve &curve = curve_of(c);
    const Point q = curve.lift(random.uniform(curve.field_bytes()), random.one_in(2));
    const Int weight = model::associate_value(curve, q.x);
    if (random.one_in(3)) {
        c.operands[1] = curve.scalar(mod(-weight * from_big_endian(c.operands[0]), curve.n));
        c.operands[2] = curve.encode(q);
    } else {
        const Int sign = random.one_in(2) ? 1 : -1;
        c.operands[3] = curve.encode(curve.multiply(sign * inverse(weight, curve.n), q));
        c.operands[4] = curve.encode(q);
    }
}
