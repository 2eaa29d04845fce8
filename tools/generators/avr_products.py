"""Integer products for AVR. In the comments, x is the weight of an operand's upper half."""

from collections.abc import Iterator

from .avr_program import ZERO, Address, Byte, Number, Program

LARGEST_ROW = 6  # bytes; a longer row and its running sum do not fit the registers
HYBRID_BLOCKS = 4  # in an operand, so a block has 5 bytes at 160 bits and 6 at 192


def side_by_side(p: Program, factors: Number, b: Byte, keep_lowest: bool) -> Number:
    """The product of b with each factor. Unless it is kept, the lowest stays in r1:r0."""
    upper = [byte for a in factors[1:] for byte in p.kept_product(a, b)]
    lowest = p.kept_product(factors[0], b) if keep_lowest else p.product(factors[0], b)
    return [*lowest, *upper]


def row(p: Program, total: Number, a: Number, b: Byte) -> Number:
    """total + a * b, one byte longer than a. total is empty or as long as a, so that always fits.

    The products of every second byte of a do not overlap, so each half of them takes one carry
    chain. The half with the top byte goes first, and its highest byte catches both carries.
    """
    first = (len(a) - 1) % 2
    if total:
        *lower, top = side_by_side(p, a[first::2], b, keep_lowest=len(a) <= 2)
        total = [*total[:first], *p.add([*total[first:], top], lower)]
    else:
        total = side_by_side(p, a[first::2], b, keep_lowest=True)
        if first:  # nothing is in the lowest byte yet
            low, *rest = side_by_side(p, a[0::2], b, keep_lowest=True)
            return [low, *p.add(total, rest)]
    if len(a) == 1:
        return total
    second = 1 - first
    products = side_by_side(p, a[second::2], b, keep_lowest=False)
    return [*total[:second], *p.add(total[second:], products)]


def schoolbook(p: Program, a: Number, b: Number, addend: Number = ()) -> Number:
    """a * b + addend, by rows. The addend is empty or as long as a."""
    done = []
    p.fetch(a)
    for byte in b:
        low, *addend = row(p, addend, a, byte)
        done.append(low)
    return [*done, *addend]


def byte_squares(p: Program, a: Number) -> Number:
    """The square of each byte, side by side, with the lowest in r1:r0."""
    upper = [half for byte in a[1:] for half in p.kept_product(byte, byte)]
    return [*p.product(a[0], a[0]), *upper]


def schoolbook_square(p: Program, a: Number) -> Number:
    """a^2: twice the products of different bytes, plus the squares of the bytes."""
    cross: list[Byte] = []
    pending: Number = ()
    for i in range(len(a) - 1):
        total = row(p, pending, a[i + 1 :], a[i])
        cross += total[:2]
        pending = total[2:]
    cross = [*p.double(cross), p.carry()]

    # Two squares at a time, which needs few registers. The carry waits while they are formed.
    low, high = p.kept_product(a[0], a[0])
    square = [low, *p.add(cross[:3], [high, *p.product(a[1], a[1])])]
    for i in range(2, len(a), 2):
        carry = p.borrow_mask()
        squares = byte_squares(p, a[i : i + 2])
        p.compute("lsr", carry)
        square += p.add_with_carry(cross[2 * i - 1 : 2 * i + 3], squares)
    return square


def distance(p: Program, a: Number, b: Number) -> tuple[Number, Byte]:
    """|a - b|, and a mask that is set if a < b."""
    difference = p.sub(a, b)
    negative = p.borrow_mask()
    return p.sub(p.xor(difference, negative), [negative] * len(a)), negative


def halves(a: Number) -> tuple[Number, Number]:
    return a[: len(a) // 2], a[len(a) // 2 :]


def recombine(p: Program, low0: Number, high: Number, middle: Number, sign: Byte) -> Number:
    """(1 + x)(low0 + x high) + x (middle + carry), where `sign` extends middle."""
    high0, high1 = halves(high)
    middle = p.add_with_carry(middle, [*low0, *high0])
    overflow = p.compute("adc", sign, ZERO)
    middle = p.add(middle, high)
    overflow = p.compute("adc", overflow, ZERO)  # from -1 to 2
    p.compute("lsl", overflow)
    extension = [p.borrow_mask()] * (len(high1) - 1)
    return [*low0, *middle, *p.add(high1, [overflow, *extension])]


def karatsuba(p: Program, a: Number, b: Number, name: str = "", addend: Number = ()) -> Number:
    """a * b + addend, by subtractive Karatsuba (Hutter and Schwabe, 2015).

    With L = a0 b0, H = a1 b1 and M = (a0 - a1)(b0 - b1), the product is (1 + x)(L + x H) - x M.
    The upper half of L goes into H as its addend, which forms L + x H.
    """
    if len(a) <= LARGEST_ROW:
        p.comment(f"{name}: {len(a)} by {len(b)} bytes")
        return schoolbook(p, a, b, addend)
    (a0, a1), (b0, b1) = halves(a), halves(b)
    low0, low1 = halves(karatsuba(p, a0, b0, f"{name}L"))
    high = karatsuba(p, a1, b1, f"{name}H", addend=low1)

    p.comment(f"{name}M: the distances between the halves")
    a_distance, a_negative = distance(p, a0, a1)
    b_distance, b_negative = distance(p, b0, b1)
    subtract = p.compute("com", p.compute("eor", a_negative, b_negative))
    middle = karatsuba(p, a_distance, b_distance, f"{name}M")

    p.comment(f"{name or 'Product'}: the middle bytes, from L, H and M")
    middle = p.xor(middle, subtract)
    p.compute("lsr", subtract)  # the 1 that completes a negation
    product = recombine(p, low0, high, middle, subtract)
    return p.add(product, addend) if addend else product


def karatsuba_square(p: Program, a: Number, name: str = "") -> Number:
    """a^2 in the same way. M is a square, so it is always subtracted."""
    if len(a) <= LARGEST_ROW:
        p.comment(f"{name}: the square of {len(a)} bytes")
        return schoolbook_square(p, a)
    a0, a1 = halves(a)
    low0, low1 = halves(karatsuba_square(p, a0, f"{name}L"))
    high = p.add(karatsuba_square(p, a1, f"{name}H"), low1)

    p.comment(f"{name}M: the distance between the halves")
    middle = karatsuba_square(p, distance(p, a0, a1)[0], f"{name}M")

    p.comment(f"{name or 'Square'}: the middle bytes, from L, H and M")
    middle = [p.compute("com", byte) for byte in middle]
    p.carry_bound("set", "com sets it, as the 1 that completes the negation")
    sign = p.borrow_mask()
    p.carry_bound("set", "sbc leaves it as com set it")
    return recombine(p, low0, high, middle, sign)


def recombine_by_halves(p: Program, low: Number, high: Number, middle: Number) -> Number:
    """A square from those of its halves, in an order that loads each byte from memory once."""
    (low0, low1), (high0, high1), (middle0, middle1) = halves(low), halves(high), halves(middle)
    p.comment("The middle bytes, from L, H and M")
    shared = p.add(low1, high0)
    shared_carry = p.carry()
    lower = p.sub(low0, middle0)
    borrow = p.borrow_mask()
    lower = p.add(lower, shared)
    upper = p.add_with_carry(shared, high1)
    overflow = p.compute("adc", shared_carry, ZERO)
    p.compute("lsr", borrow)
    *upper, overflow = p.sub_with_borrow([*upper, overflow], middle1)
    # L + H - M is 2 a0 a1, so the overflow is not negative.
    carries = [shared_carry, *[ZERO] * (len(upper) - 1), overflow]
    return [*low0, *lower, *p.add([*upper, *high1], carries)]


def square_by_calls(p: Program, a: Address, size: int, scratch: Address, label: str) -> Number:
    """a^2 by a further level, with `label` as the routine that squares a half. Sharing that code
    takes a tenth more time and saves two fifths of the flash. scratch may be a."""
    low, middle = p.buffer(size), p.buffer(size)
    p.comment("The distance between the halves")
    p.output(middle, distance(p, *halves(p.input(a, size)))[0])
    p.comment("M, L and H")
    p.call(label, middle, middle)
    p.call(label, low, a)
    p.call(label, scratch, Address(a.pointer, a.offset + size // 2))
    return recombine_by_halves(p, *(p.input(part, size) for part in (low, scratch, middle)))


def hybrid(p: Program, a: Number, b: Number) -> Iterator[Byte]:
    """a * b by the hybrid method of Gura and others (2004), as in Uhsadel's thesis: columns of
    blocks, and rows within a block. It yields each column's bytes as soon as they are final.
    Only the benchmark uses it."""
    width = len(a) // HYBRID_BLOCKS
    a_blocks = [a[i : i + width] for i in range(0, len(a), width)]
    b_blocks = [b[i : i + width] for i in range(0, len(b), width)]
    low: Number = ()
    overflow = ZERO
    for column in range(2 * HYBRID_BLOCKS - 1):
        high: Number = () if overflow is ZERO else [overflow]
        overflow = ZERO
        for i in range(max(0, column - HYBRID_BLOCKS + 1), min(column + 1, HYBRID_BLOCKS)):
            p.comment(f"Block {i} of a by block {column - i} of b")
            low, upper = halves(schoolbook(p, a_blocks[i], b_blocks[column - i], low))
            if high:
                *high, overflow = p.add([*upper, overflow], high)
            else:
                high = upper
        yield from low
        low = high
    yield from low
