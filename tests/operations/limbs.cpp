// Integers of any length, table scans and the kernel of the inversion.
#include "mutator.h"

namespace
{

// As many as an operand has bytes for.
size_t most_limbs(const Run &run)
{
    return number_bytes() / run.limb_size;
}

// The first operand, as an integer of a length that the first knob chooses, in steps of limbs.
struct Operand {
    explicit Operand(const Run &run, size_t step = 1)
        : n((run.knob(0) % most_limbs(run) / step + 1) * step), size(n * run.limb_size),
          limit(pow2(8 * size)), a(run.number(0, size))
    {
    }

    size_t n, size;
    Int limit, a;
};

void add_or_sub(Run &run, const std::string &function, int sign)
{
    const Operand x(run);
    const bool enabled = run.knob(1) % 4 != 0;
    Int b = run.number(1, x.size);
    Int carried;
    const Int r = run.call_aliased(function, x.size, x.a, &b, {x.n, run.mask(enabled)}, &carried);
    const Int exact = enabled ? Int(x.a + sign * b) : x.a;
    run.expect(function, r, mod(exact, x.limit));
    run.expect("the carry of " + function, carried, run.mask(r != exact));
}

// A table's shape from the knobs: entries of 8 to 64 bytes, and up to 16 of them. A large one has
// up to 2 KB, in entries of up to 128 bytes.
struct Shape {
    Shape(const Run &run, bool is_large)
        : size(size_t{8} * (1 + run.knob(0) % (is_large ? 16 : 8))),
          entries(is_large
                      ? std::min<size_t>(2048 / size, 2 + run.knob(0) / 16 * 2 + run.knob(1) / 128)
                      : 1 + run.knob(0) / 16),
          index(run.knob(1) % entries)
    {
    }

    void check(Run &run, const std::string &function, const Arg &table, const Bytes &contents) const
    {
        Bytes r = unwritten(size);
        run.target.call(function, {out(r), table, size / run.limb_size, entries, index});
        run.expect(function, r, slice(contents, index * size, size));
    }

    size_t size, entries, index;
};

Int as_signed(const Int &value, size_t size)
{
    return mod(value + pow2(8 * size - 1), pow2(8 * size)) - pow2(8 * size - 1);
}

void limbs_add(Run &run)
{
    add_or_sub(run, "mcv_limbs_add", 1);
}

void limbs_sub(Run &run)
{
    add_or_sub(run, "mcv_limbs_sub", -1);
}

void limbs_add_product(Run &run)
{
    const Operand x(run);
    const Int factor = run.number(2, run.limb_size);
    Bytes r = little_endian(run.number(1, x.size), x.size);
    const Int carry = run.call_for_limb(
        "mcv_limbs_add_product", {out(r), in(little_endian(x.a, x.size)), factor.get_ui(), x.n});
    run.expect("mcv_limbs_add_product", from_little_endian(r) + carry * x.limit,
               run.number(1, x.size) + x.a * factor);
}

void limbs_mul(Run &run)
{
    const Operand x(run, 4 / run.limb_size);
    const Int b = run.number(1, x.size);
    Bytes r = unwritten(2 * x.size);
    run.target.call("mcv_limbs_mul",
                    {out(r), in(little_endian(x.a, x.size)), in(little_endian(b, x.size)), x.n});
    run.expect("mcv_limbs_mul", from_little_endian(r), x.a * b);
}

void limbs_sqr(Run &run)
{
    const Operand x(run, 4 / run.limb_size);
    Bytes r = unwritten(2 * x.size);
    run.target.call("mcv_limbs_sqr", {out(r), in(little_endian(x.a, x.size)), x.n});
    run.expect("mcv_limbs_sqr", from_little_endian(r), x.a * x.a);
}

void limbs_misc(Run &run)
{
    const Operand x(run);
    const Int b = run.number(1, x.size);
    const Bytes a_limbs = little_endian(x.a, x.size);
    const Bytes b_limbs = little_endian(b, x.size);
    const bool flag = run.aliasing() % 2 != 0;

    run.expect("mcv_limbs_less",
               run.call_for_limb("mcv_limbs_less", {in(a_limbs), in(b_limbs), x.n}),
               run.mask(x.a < b));
    run.expect("mcv_limbs_is_zero", run.call_for_limb("mcv_limbs_is_zero", {in(a_limbs), x.n}),
               run.mask(x.a == 0));
    const size_t bit = run.knob(1) % (8 * x.size);
    run.expect("mcv_limbs_bit", run.call_for_limb("mcv_limbs_bit", {in(a_limbs), bit}),
               (x.a >> bit) % 2);

    Bytes r = a_limbs;
    run.target.call("mcv_limbs_halve", {out(r), x.n, run.mask(flag)});
    run.expect("mcv_limbs_halve", from_little_endian(r), (flag ? Int(x.a + x.limit) : x.a) / 2);

    run.target.call("mcv_limbs_copy", {out(r), in(b_limbs), x.n});
    run.expect("mcv_limbs_copy", r, b_limbs);

    r = a_limbs;
    run.target.call("mcv_limbs_copy_if", {out(r), in(b_limbs), x.n, run.mask(flag)});
    run.expect("mcv_limbs_copy_if", r, flag ? b_limbs : a_limbs);

    r = a_limbs;
    Bytes other = b_limbs;
    run.target.call("mcv_limbs_swap_if", {out(r), out(other), x.n, run.mask(flag)});
    run.expect("mcv_limbs_swap_if", r + other, flag ? b_limbs + a_limbs : a_limbs + b_limbs);

    const size_t len = 1 + run.knob(1) % x.size;
    Bytes bytes = unwritten(len);
    run.target.call("mcv_limbs_to_bytes", {out(bytes), len, in(a_limbs)});
    run.expect("mcv_limbs_to_bytes", bytes, big_endian(x.a, len));
    run.target.call("mcv_limbs_from_bytes", {out(r), x.n, in(bytes), len});
    run.expect("mcv_limbs_from_bytes", from_little_endian(r), from_big_endian(bytes));
}

template <bool IS_LARGE> void ram_select(Run &run)
{
    const Shape shape(run, IS_LARGE);
    const Bytes table = Random(run.number(0, 4).get_ui()).bytes(shape.size * shape.entries);
    shape.check(run, "mcv_select", in(table), table);
}

template <bool IS_LARGE> void flash_select(Run &run)
{
    const Shape shape(run, IS_LARGE);
    const size_t first_word = run.aliasing() % 64;
    Bytes table;
    for (size_t i = first_word; table.size() < shape.size * shape.entries; i++) {
        table = std::move(table) + little_endian(Int(i + 1) * 0x9e3779b1U, 4);
    }
    shape.check(run, "mcv_flash_select", symbol("probe_flash_words", 4 * first_word), table);
}

// A batch of the steps as Bernstein and Yang state them, with twice their delta.
void inverse_batch(Run &run)
{
    const size_t limb_bits = 8 * run.limb_size;
    const size_t longest = 3 * most_limbs(run);
    const size_t n = run.knob(0) == 255 ? 257 : 1 + run.knob(0) % longest;
    const size_t size = n * run.limb_size;
    const size_t from = run.number(3, 2).get_ui() % (8 * size);
    const Int first_delta =
        run.knob(1) % 4 == 0 ? as_signed(run.number(2, 2), 2) / 8 : Int(run.number(2, 1) % 32 - 16);

    const auto rounded = [from](const Int &row) { return Int(((row >> from) + 1) >> 1); };
    const auto repeated = [&](size_t operand) {
        Bytes row;
        while (row.size() < size + run.limb_size) {
            row = std::move(row) + run.bytes(operand, number_bytes());
        }
        return from_big_endian(slice(row, 0, size + run.limb_size));
    };
    Int x = repeated(0);
    const Int y = repeated(1);
    if (mod(rounded(x), 2) == 0) {
        x ^= pow2(from + 1);
    }
    std::array<Bytes, 2> rows = {little_endian(x, size + run.limb_size),
                                 little_endian(y, size + run.limb_size)};
    const Int returned =
        run.call_for_limb("mcv_inverse_batch", {mod(first_delta, pow2(limb_bits)).get_ui(),
                                                out(rows[0]), out(rows[1]), from, n});

    Int delta = 2 * first_delta + 1;
    std::array<Int, 2> low = {rounded(x), rounded(y)};
    std::array<Int, 2> want = {-x, -y};
    for (size_t step = 0; step < limb_bits / 16 * 15; step++) {
        if (delta > 0 && mod(low[1], 2) == 1) {
            low = {Int(low[1]), -low[0]};
            want = {Int(want[1]), -want[0]};
            delta = -delta;
        }
        const Int odd = mod(low[1], 2);
        delta += 2;
        low[1] = (low[1] + odd * low[0]) / 2;
        want = {2 * want[0], want[1] + odd * want[0]};
    }
    for (size_t i = 0; i < 2; i++) {
        run.expect("mcv_inverse_batch", rows.at(i),
                   little_endian(as_signed(want.at(i), size), size + run.limb_size));
    }
    run.expect("the delta of mcv_inverse_batch", 2 * as_signed(returned, run.limb_size) + 1, delta);
}

const Rows<Operation> rows =
    over({any_bytes()}, {
                            {"limbs_add", "field", "nn", limbs_add},
                            {"limbs_sub", "field", "nn", limbs_sub},
                            {"limbs_add_product", "field", "nnn", limbs_add_product},
                            {"limbs_mul", "field", "nn", limbs_mul},
                            {"limbs_sqr", "field", "n", limbs_sqr},
                            {"limbs_misc", "field", "nn", limbs_misc},
                            {"select", "field", "n", ram_select<false>},
                            {"large_select", "field", "n", ram_select<true>},
                            {"flash_select", "field", "", flash_select<false>},
                            {"large_flash_select", "field", "", flash_select<true>},
                            {"inverse_batch", "field", "nnnn", inverse_batch},
                        });

} // namespace
