"""Writes the AVR products of Ted127's fields, where p = 2^127 - 5997 and c = 2^128 mod p.

A product is first folded to 17 bytes, of which the last is -1, 0 or 1. Fp2 takes several of those
from one subroutine, adds and subtracts them as signed numbers, and finishes each part once.
asm/avr/avr_ted127.inc calls those routines, with their pointers in the order of their arguments.
"""

from ..curves.ted127 import P
from .allocator import PRIVATE_POINTERS
from .products import distance, karatsuba, scale, schoolbook, schoolbook_square
from .program import ZERO, A, Address, B, Byte, Number, Program, R, Routine, constant, halves
from .source import Source

SIZE = 16
HALF = 8
FOLDED_SIZE = 17
DELTA = 2**127 - P
C = 2 * DELTA
S = Address("s")


def small_multiple(p: Program, times: Byte, factor: int = DELTA) -> Number:
    """The two lowest bytes of times * factor."""
    factor0, factor1 = constant(factor, 2)
    low, high = p.kept_product(times, factor0)
    return [low, *p.add([high], p.product(times, factor1))]


def folded_product(p: Program, a: Number, b: Number) -> Number:
    """Karatsuba's (1 + x)(L + x H) - x M for x = 2^64, folded early so that fewer bytes wait in
    memory. With L + x H = l0 + x h0 + x^2 h1 and u = l0 + c h1, it is u + x middle, where the
    middle is u + h0 + x h0 - M. Then x times the middle's upper part is folded too."""
    (a0, a1), (b0, b1) = halves(a), halves(b)
    l0, l1 = halves(karatsuba(p, a0, b0, "L"))
    h0, h1 = halves(karatsuba(p, b1, a1, "H", addend=l1))
    p.comment("u")
    u = [*scale(p, h1, constant(C, 2), l0)]
    u0, u1 = u[:HALF], u[HALF:]
    p.comment("M: the distances between the halves")
    a_distance, a_negative = distance(p, a0, a1)
    b_distance, b_negative = distance(p, b0, b1)
    is_negative = p.compute("eor", b_negative, a_negative)
    p.lend_z()
    m = karatsuba(p, b_distance, a_distance, "M")

    p.comment("The middle, with 1 too many in its top byte so that it is not negative")
    subtract = p.compute("com", is_negative)
    middle = p.continued(1, p.xor(m, subtract), [*u0, *h0], subtract)
    excess = p.compute("adc", p.compute("inc", subtract), ZERO)
    *middle, excess = p.add([*middle, excess], [*h0, *u1])

    p.comment("Add u, and c times the upper part, and take back that 1")
    low = [*scale(p, middle[HALF:], constant(C, 2), u0)]
    rest = p.add(p.add(low[HALF:], u1), small_multiple(p, excess, C))
    rest = p.sub(rest, constant(C, 2))
    sign = p.borrow_mask()
    return [*low[:HALF], *p.add([*middle[:HALF], sign], [*rest, *[sign] * (HALF - 2)])]


def finish(p: Program, folded: Number) -> Number:
    """Brings a signed number below 2^130 in size into 16 bytes, by taking p from it for each 2^127.
    A negative one gets p once more, and so ends in range. The result is below 2^128 - c."""
    p.comment("Fold the sign and the bits from 127 up")
    top, quotient = p.double(folded[SIZE - 1 :])
    negative = p.borrow_mask()
    top = p.compute("ror", top)
    low, high = small_multiple(p, p.compute("add", quotient, negative))
    high = p.compute("sub", high, *p.masked(constant(DELTA % 256, 1), negative))
    return p.add([*folded[: SIZE - 1], top], [low, high, *[negative] * (SIZE - 2)])


def split_top_bit(p: Program, upper: Number) -> tuple[Byte, Number]:
    """From an element's top byte and those above it: its low seven bits, and all the other bits.
    The highest bit of `upper` must be clear."""
    top, *quotient = p.double(upper)
    return p.compute("lsr", top), quotient


def finish_unsigned(p: Program, folded: Number) -> Number:
    """The same for one that is not negative."""
    top, (quotient,) = split_top_bit(p, folded[SIZE - 1 :])
    return p.add([*folded[: SIZE - 1], top], small_multiple(p, quotient))


def reduce(p: Program, product: Number) -> Number:
    """Brings 32 bytes into 16."""
    low, high = halves(product)
    p.comment("Add c times the high half to the low half")
    folded = [*scale(p, high, constant(C, 2), low)]
    p.comment("Fold the bits from 127 up")
    top, quotient = split_top_bit(p, folded[SIZE - 1 :])
    return p.add([*folded[: SIZE - 1], top], schoolbook(p, quotient, constant(DELTA, 2)))


def add(p: Program, a: Number, b: Number) -> Number:
    return finish_unsigned(p, [*p.add(a, b), p.carry()])


def subtract(p: Program, a: Number, b: Number) -> Number:
    """a - b modulo p, with p added 0 to 3 times so that bit 127 is set before the last step."""
    *difference, top = p.sub(a, b)
    times = p.carry()
    top, times = p.double([p.compute("com", top), times])
    return p.sub([*difference, p.compute("com", p.compute("lsr", top))], small_multiple(p, times))


def multiply_in_fp2(product: Routine) -> Program:
    p = Program(("a", "b", "r", "s"))
    high, sum_top = p.buffer(FOLDED_SIZE), p.buffer(1)
    p.comment("H and L")
    p.output(high, p.call(product, A + SIZE, B + SIZE))
    low = p.call(product, A, B)
    p.comment("L + H waits in the imaginary part of r")
    total = p.add(p.input(high, FOLDED_SIZE), low)
    p.output_early(R + SIZE, total[:SIZE])
    p.output_early(sum_top, total[SIZE:])
    p.comment("The real part is L - H")
    p.output(R, finish(p, p.sub(low, p.input(high, FOLDED_SIZE))))
    p.comment("The imaginary part is the product of the sums, less L + H")
    total = [*p.input(R + SIZE, SIZE), *p.input(sum_top, 1)]
    p.output(R + SIZE, finish(p, p.sub(p.call(product, S, S + SIZE), total)))
    return p


def square_in_fp2(product: Routine) -> Program:
    p = Program(("a", "s", "r"))
    p.comment("a0 + a1 and a0 - a1")
    p.output(S, add(p, *halves(p.input(A, 2 * SIZE))))
    p.output(S + SIZE, subtract(p, *halves(p.input(A, 2 * SIZE))))
    p.comment("The imaginary part is 2 a0 a1")
    p.output(R + SIZE, finish(p, p.double(p.call(product, A, A + SIZE))))
    p.comment("The real part is (a0 + a1)(a0 - a1)")
    p.output(R, finish(p, p.call(product, S, S + SIZE)))
    return p


def shear(product: Routine) -> Program:
    p = Program(("s", "r"))
    p.comment("The real part is s1 - s0 r1")
    term = p.call(product, S, R + SIZE)
    p.output(R, finish(p, p.sub([*p.input(S + SIZE, SIZE), ZERO], term)))
    p.comment("The imaginary part is r1 + s0 s1, where r1 outweighs a negative product")
    term = p.call(product, S, S + SIZE)
    p.output(R + SIZE, finish_unsigned(p, p.add(term, p.input(R + SIZE, SIZE))))
    return p


def files() -> dict[str, str]:
    source = Source(__name__, "fp127", "MCV_ASM_FP127", takes_field=False)
    p = Program(("a", "b"))
    p.give(folded_product(p, p.input(A, SIZE), p.input(B, SIZE)))
    product = source.subroutine("folded_product", "A signed number congruent to a * b.", p)

    p = Program(("r", "a", "b"))
    p.output(R, finish(p, p.call(product, A, B)))
    source.kernel("mcv_fp127_mul", "r = a * b, under the contract of fp127.h.", p)

    p = Program(("r", "a"))
    p.output(R, reduce(p, schoolbook_square(p, p.input(A, SIZE))))
    source.kernel("mcv_fp127_sqr", "r = a^2.", p)

    for_formulas = [
        source.subroutine(name, what, write(product))
        for name, what, write in (
            ("complex_product", "r = a * b, given the sums of their parts at s.", multiply_in_fp2),
            ("complex_square", "r = a^2, with two elements of Fp at s to spare.", square_in_fp2),
            ("shear", "r = (s1 + r1 i)(1 + s0 i), for an r1 of at least 2^126.", shear),
        )
    ]
    for routine in for_formulas:
        if (*routine.pointers.values(),) != PRIVATE_POINTERS[: len(routine.pointers)]:
            raise ValueError(f"{routine.name} needs its pointers out of order")
    workspace = max(routine.frame_bytes for routine in for_formulas)
    source.routines.append(f'#define FP2_WORKSPACE {workspace}\n#include "avr_ted127.inc"\n')
    return source.file()
