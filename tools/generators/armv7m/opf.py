"""Writes the Cortex-M4 kernels of lib/field/field_opf.h, by the steps of lib/opf/opf_rolled.c,
and the ladder steps of the Montgomery curves over those fields.

U is the top word of p. Each kernel reads it from its field, and a ladder step has it built in.
"""

from collections.abc import Callable
from functools import partial

from ..curves.families import Montgomery
from ..curves.table import MONTGOMERY
from .allocator import allocate
from .fields import ladder_routines, routine, source, within_field
from .moduli import ForLadder, borrow_mask
from .products import chain, halved, product, row, square
from .program import Number, Program, Word

SIZES = (160, 192, 224, 256)


def top_word(p: Program, f: Word) -> Word:
    """It starts the field: see lib/field/field_layout.h."""
    return p.input(f, 1)[0]


def subtract_multiple(p: Program, x: Number, times: Word, sign: Word | int, top: Word) -> Number:
    """x - times p, where `sign` is the further words of `times`."""
    x = [*x[:-1], p.op("mls", times, top, x[-1])]
    return chain(p, "subs", "sbcs", x, [times, *[sign] * (len(x) - 1)])


def reduce_sum(p: Program, total: Number, top: Word) -> Number:
    """Of the words and the carry that an addition has left."""
    zero = p.constant(0)
    once = p.op("adc", zero, 0)
    p.emit("cmp", total[-1], top)
    return subtract_multiple(p, total, p.op("mul", once, p.op("adc", zero, 1)), 0, top)


def reduce_difference(p: Program, difference: Number, top: Word) -> Number:
    once = borrow_mask(p, top)
    p.emit("cmn", difference[-1], top)
    times = p.op("mls", once, borrow_mask(p, top), once)
    return subtract_multiple(p, difference, times, once, top)


def add(n: int, p: Program, r: Word, a: Word, b: Word, f: Word) -> None:
    total = chain(p, "adds", "adcs", p.input(a, n), p.input(b, n))
    p.output(r, reduce_sum(p, total, top_word(p, f)))


def sub(n: int, p: Program, r: Word, a: Word, b: Word, f: Word) -> None:
    difference = chain(p, "subs", "sbcs", p.input(a, n), p.input(b, n))
    p.output(r, reduce_difference(p, difference, top_word(p, f)))


def half(n: int, p: Program, r: Word, a: Word, f: Word) -> None:
    x = p.input(a, n)
    odd = p.op("and", x[0], 1)
    top = p.op("mul", odd, top_word(p, f))
    total = chain(p, "adds", "adcs", x, [odd, *[0] * (n - 2), top])
    p.output(r, halved(p, total))


def reduce(p: Program, t: Number, top: Word) -> Number:
    """t / 2^bits. The first step changes the top word of the quotient before that is read."""
    p.comment("Reduce.")
    n = len(t) // 2
    words = list(t)
    carry: list[Word] = []
    for i in range(n):
        low, high = p.multiply(words[i], top, *carry)
        words[n - 1 + i] = p.op("sbcs" if i else "subs", words[n - 1 + i], low)
        carry = [high]
    words[-1] = p.op("sbcs", words[-1], *carry)
    negative = borrow_mask(p, top)
    return subtract_multiple(p, words[n:], negative, negative, top)


def mul(width: int, n: int, p: Program, r: Word, a: Word, b: Word, f: Word) -> None:
    t = product(p, p.input(a, n), partial(p.input, b, n), width)
    p.output(r, reduce(p, t, top_word(p, f)))


def sqr(n: int, p: Program, r: Word, a: Word, f: Word) -> None:
    p.output(r, reduce(p, square(p, p.input(a, n)), top_word(p, f)))


def kernel(bits: int, operation: str, arguments: str, *choices: Callable[..., None]) -> str:
    """The fastest of the ways to write it."""
    programs = [Program() for _ in choices]
    for p, write in zip(programs, choices, strict=True):
        write(bits // 32, p, *(p.argument(i) for i, _ in enumerate(arguments.split())))
    name = f"mcv_opf{bits}_{operation}"
    body = allocate(*programs, is_public=True)
    return routine(name, f"void {name}({arguments})", body, is_public=True)


def kernels(bits: int) -> list[str]:
    small = f"mcv_opf{bits}_mul_small"
    return [
        kernel(bits, "add", "r, a, b, f", add),
        kernel(bits, "sub", "r, a, b, f", sub),
        kernel(bits, "half", "r, a, f", half),
        kernel(bits, "mul", "r, a, b, f", *(partial(mul, width) for width in (3, 4, 5))),
        kernel(bits, "sqr", "r, a, f", sqr),
        "/* Most of its time is a division, which unrolling the words would not shorten. */\n"
        f"FUNCTION {small}\n    b     mcv_opf_field_mul_small\nEND {small}",
    ]


class KnownOpf(ForLadder):
    @property
    def u(self) -> int:
        return self.prime >> 32 * self.n - 16

    def add(self, p: Program, a: Number, b: Number) -> Number:
        return reduce_sum(p, chain(p, "adds", "adcs", a, b), p.constant(self.u << 16))

    def sub(self, p: Program, a: Number, b: Number) -> Number:
        return reduce_difference(p, chain(p, "subs", "sbcs", a, b), p.constant(self.u << 16))

    def reduce(self, p: Program, t: Number) -> Number:
        return reduce(p, t, p.constant(self.u << 16))

    def scaled_sum(self, p: Program, a: Number, b: Number, factor: Word) -> Number:
        """For a factor below 2^16, the sum's top bits h fit a word. Their product with a reciprocal
        that is rounded down is below h / u, and leaves a remainder below u + 2."""
        assert self.u + 2 <= 1 << 16
        total, excess = row(p, a, b, factor)
        h = p.op("orr", p.op("lsl", excess, 16), total[-1], "lsr #16")
        _, high = p.multiply(h, p.constant((1 << 47) // self.u))
        return subtract_multiple(p, total, p.op("lsr", high, 15), 0, p.constant(self.u << 16))


def kernel_file(bits: int) -> str:
    title = f"The Optimal Prime Fields of {bits} bits."
    return source("armv7m/opf.py", title, f"MCV_ASM_OPF{bits}", "armv7m.inc", kernels(bits))


def step_file(curve: Montgomery) -> str:
    m = KnownOpf(curve.name, curve.p)
    parts = [*ladder_routines(m), within_field(m, f"LADDER_STEP mcv_{m.name}_step, {curve.a24}")]
    title = f"The ladder step of {curve.name}."
    return source("armv7m/opf.py", title, "MCV_ASM_OPF_STEPS", "armv7m_ladder.inc", parts)


def files() -> dict[str, str]:
    texts = {f"opf{bits}": kernel_file(bits) for bits in SIZES}
    texts |= {curve.name: step_file(curve) for curve in MONTGOMERY if curve.is_opf}
    return {f"asm/armv7m/armv7m_{name}_gen.S": text for name, text in texts.items()}
