"""Writes the field of P-384, whose elements are too wide for the accumulator.

Its routines go from memory to memory, as armv7m_wide.inc says. The arithmetic is still that of
moduli.py, and the allocator spills what does not fit.
"""

from collections.abc import Callable
from functools import partial
from itertools import dropwhile

from .allocator import allocate
from .fields import Combination, routine, source
from .moduli import NIST_P384, FullWidth
from .products import product, square_by_strips
from .program import Number, Program, Word

RESULT, A, B = range(3)  # the registers of armv7m_wide.inc
WIDTHS = (4, 5)  # of a product's strips

Computation = Callable[[Program, Word, Word], Number]  # from the pointers a and b


def in_memory(compute: Computation) -> Program:
    """The result may be an operand, so the operands must all have been read when it starts."""
    p = Program()
    r, a, b = (p.argument(register) for register in (RESULT, A, B))
    p.output_early(r, compute(p, a, b))
    assert not any(step.is_load for step in dropwhile(lambda step: r not in step.words, p.steps))
    if not any(b in step.words for step in p.steps):
        del p.entry[b]
    return p


def local(m: FullWidth, name: str, result: str, *choices: Computation) -> str:
    body = allocate(*map(in_memory, choices), is_public=False)
    return routine(f"{m.name}_wide_{name}", f"r = {result}", body, is_public=False)


def binary(m: FullWidth, name: str, result: str, combine: Combination) -> str:
    return local(m, name, result, lambda p, a, b: combine(p, p.input(a, m.n), p.input(b, m.n)))


def mul(m: FullWidth, width: int, p: Program, a: Word, b: Word) -> Number:
    return m.reduce(p, product(p, p.input(a, m.n), partial(p.input, b, m.n), width))


def sqr(m: FullWidth, width: int, p: Program, a: Word, _: Word) -> Number:
    return m.reduce(p, square_by_strips(p, p.input(a, m.n), width))


def reduce(m: FullWidth, p: Program, a: Word, _: Word) -> Number:
    return m.reduce(p, p.input(a, 2 * m.n))


def field_file(m: FullWidth, curve: str) -> str:
    parts = [
        binary(m, "add", "a + b", m.add),
        binary(m, "sub", "a - b", m.sub),
        "#ifdef MCV_SMALL",
        local(m, "reduce", "a, which is twice as long", partial(reduce, m)),
        "#else",
        local(m, "mul", "a b", *(partial(mul, m, width) for width in WIDTHS)),
        local(m, "sqr", "a^2", *(partial(sqr, m, width) for width in WIDTHS)),
        binary(m, "mean", "(a + b) / 2", m.mean),
        binary(m, "sub_twice", "a - 2b", m.sub_twice),
        binary(m, "six_differences", "6 (a - b)", m.six_differences),
        "#endif",
        f"WIDE_CURVE_KERNELS {m.name}, {m.n}",
    ]
    title = (
        f"The field of {curve}, and its point formulas.\n"
        " * tools/generators/armv7m/moduli.py explains each reduction."
    )
    return source("armv7m/wide.py", title, f"MCV_ASM_{m.name.upper()}", "armv7m_wide.inc", parts)


def files() -> dict[str, str]:
    return {"asm/armv7m/armv7m_p384_gen.S": field_file(NIST_P384, "P-384")}
