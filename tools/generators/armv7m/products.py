"""Sums and products of whole numbers for the Cortex-M4, where UMAAL adds two words to a product."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from .program import Number, Operand, Program, Word
from .terms import add_up, square_terms

Shifted = tuple[Operand, ...]  # an operand, and perhaps a shift of it


def chain(p: Program, first: str, rest: str, a: Number, b: Sequence[Word | int]) -> list[Word]:
    """Word by word through the carry flag, as with "adds" and then "adcs"."""
    return [p.op(rest if i else first, x, y) for i, (x, y) in enumerate(zip(a, b, strict=True))]


def shifted_chain(p: Program, first: str, a: Number, b: Sequence[Shifted]) -> list[Word]:
    """The same from "adds" or "subs"."""
    rest = {"adds": "adcs", "subs": "sbcs"}[first]
    return [p.op(rest if i else first, x, *y) for i, (x, y) in enumerate(zip(a, b, strict=True))]


def halved(p: Program, a: Number) -> Number:
    """With the carry flag as the bit above a."""
    return [p.op("rrxs", word) for word in reversed(a)][::-1]


def row(
    p: Program, addend: Number, number: Number, factor: Word, carry: Word | None = None
) -> tuple[list[Word], Word]:
    """addend + number factor + carry, and the word that carries out."""
    words: list[Word] = []
    for x, y in zip(addend, number, strict=True):
        if carry is None:
            low, carry = p.multiply(y, factor, x)
        else:
            low, carry = p.multiply(y, factor, *((x, carry) if words else (carry, x)))
        words.append(low)
    assert carry is not None
    return words, carry


def product(p: Program, a: Number, b: Callable[[], Number], width: int) -> list[Word]:
    """a b, strip by strip.

    `width` words of a stay in registers while b passes, so b is fetched once for each such strip.
    A column holds the words of one weight that have yet to be added. Each product takes two from
    its column, and gives one back and one to the next, until each column is a single word. Only
    the first row can afford a UMULL, which takes none.
    """
    columns: dict[int, list[Word]] = defaultdict(list)
    for start in range(0, len(a), width):
        for j, y in enumerate(b()):
            for k, x in enumerate(a[start : start + width], start + j):
                taken = columns[k][-2:] if start + j != 0 else []
                del columns[k][len(columns[k]) - len(taken) :]
                low, high = p.multiply(x, y, *taken)
                columns[k].append(low)
                columns[k + 1].append(high)
    assert all(len(column) == 1 for column in columns.values())
    return [columns[k][0] for k in sorted(columns)]


def square(p: Program, a: Number) -> Number:
    """a^2, row by row. It changes the flags."""
    terms = square_terms(len(a))
    return add_up(p, terms, " ".join(terms), a)


def square_by_strips(p: Program, a: Number, width: int) -> Number:
    """a^2 for an a too long for the registers. `width` of its doubled words stay in them while the
    words above those pass. It changes the flags."""
    n, order = len(a), []
    for start in range(0, n, width):
        strip = range(start, min(start + width, n))
        for j in range(start, n):
            order += [f"d{j - 1}"] * (j - 1 in strip) + [f"m{j}"] * (j > 0 and j in strip)
            order += [f"{i}{j}" for i in strip if i <= j]
    return add_up(p, square_terms(n), " ".join(order), a)


def times_small(p: Program, a: Number, factor: int) -> tuple[list[Word], Word]:
    """a factor in the words of a, and the word that carries out."""
    lowest, carry = p.multiply(a[0], p.shared(factor))
    words, rest = [lowest], p.constant(factor - 1)
    for word in a[1:]:
        low, carry = p.multiply(word, rest, word, carry)
        words.append(low)
    return words, carry
