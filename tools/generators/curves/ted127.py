"""Writes the constants of Ted127-glv4, and proves what the scalar split relies on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from . import c_source

P = 2**127 - 5997
R = 0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFD124E0629E4044517F0BBAB79501BE55759


@dataclass(frozen=True)
class Fp2:
    re: int
    im: int = 0

    def __add__(self, other: "Fp2") -> "Fp2":
        return Fp2((self.re + other.re) % P, (self.im + other.im) % P)

    def __sub__(self, other: "Fp2") -> "Fp2":
        return self + Fp2(-other.re, -other.im)

    def __mul__(self, other: "Fp2") -> "Fp2":
        re = self.re * other.re - self.im * other.im
        return Fp2(re % P, (self.re * other.im + self.im * other.re) % P)

    def __truediv__(self, other: "Fp2") -> "Fp2":
        return self * Fp2(other.re, -other.im) * Fp2(pow(other.re**2 + other.im**2, -1, P))

    def words(self) -> str:
        return c_source.words(self.re | self.im << 128, 8, 4)


Point = tuple[Fp2, Fp2]

ONE, TWO = Fp2(1), Fp2(2)
S = Fp2(0, 0x6BF23B59A6B4BDE74D0694E594BABB30)  # a square root of 2
D = TWO * S - Fp2(3)

# Four times the point of sign 0 whose y is 2, the least integer above 1 that occurs.
G = (
    Fp2(0x4B7CBAC356EB83EF6B4AE22FCC425165, 0x2A2FDA4AAFED6612B99A97C08D2644AD),
    Fp2(0x039FF66CE84B8FA3E1CE636398DDAF14, 0x49486F3337202707EE2C2CBE224BF6D6),
)

# On the subgroup, phi and psi multiply by these.
LAMBDA = 0x6F5C003154D1E8D5039AC7449E231871F5E2C1D6486583DE4925E180C2F030C
MU = 0x5BC702F7602DD8A2A991B3ADB45519B3FF53FB28058976F875AE0569C620429

# What a bit of 1 adds to a digit, in the lower and the upper half of a split.
PAIR = (1 + MU, 1 - MU)

# Changes to the words of a split that keep its value. Each half is one word in the first basis, and
# in the second a word for P and then one for phi(P).
BASIS_OF_TWO = (
    (0x3FFFFFFFFFFFFFFFFFFFFFFFFFFFF449, -0x54BC9FB26BFAA071),
    (0x20000000000000002A5E4FD935FD4A5D, 0x1FFFFFFFFFFFFFFFD5A1B026CA02A9EC),
)
BASIS_OF_FOUR = (
    (0x388E0F4DBF771F93, -0x152F27EC9AFEA81C, -0x0E2FBF748979CF5A, 0x4DBD373A5A75C7AF),
    (0x0E2FBF748979CF5A, -0x4DBD373A5A75C7AF, 0x388E0F4DBF771F93, -0x152F27EC9AFEA81C),
    (-1, 0, -0x54BC9FB26BFAA071, -0x711C1E9B7EEE3F25),
    (0x54BC9FB26BFAA071, 0x711C1E9B7EEE3F25, -1, 0),
)
LARGEST_H = 2**255 + R
SHARE_UNIT = 2**288
SHORTFALL = Fraction(1, 2**11)  # of a multiple, from the limb products that the C leaves out

DIGITS, SPACING = 42, 9

Basis = Sequence[Sequence[int]]


def add(first: Point, second: Point) -> Point:
    (x1, y1), (x2, y2) = first, second
    t = D * x1 * x2 * y1 * y2
    return (x1 * y2 + y1 * x2) / (ONE + t), (y1 * y2 + x1 * x2) / (ONE - t)


def psi(point: Point) -> Point:
    x, y = point
    return (ONE + S) * Fp2(x.re, -x.im), ONE / Fp2(y.re, -y.im)


def psi_orbit(point: Point) -> list[Point]:
    return [point, psi(point), psi(psi(point)), psi(psi(psi(point)))]


def comb_points() -> Iterator[Point]:
    """The entries of each block, in the order that ted127_comb.h gives for three teeth."""
    powers = [G]
    while len(powers) < 3 * DIGITS:
        powers.append(add(powers[-1], powers[-1]))
    for first in range(0, DIGITS, SPACING):
        low, middle, top = powers[first::DIGITS]
        for image in psi_orbit(low):
            yield from (add(top, rest) for rest in psi_orbit(add(middle, image)))


def exact_shares(basis: Basis) -> list[Fraction]:
    """The alpha_i of ted127_split.c: the sum of alpha_i B_i is e, which is 1 in the first word of
    each half and 0 elsewhere."""
    size = len(basis)
    rows = [
        [*map(Fraction, column), Fraction(j % (size // 2) == 0)]
        for j, column in enumerate(zip(*basis, strict=True))
    ]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def reaches(basis: Basis) -> list[Fraction]:
    """How far each word can be from its centre: a little over half of each basis vector, since the
    rounding is off by the error of the fixed point and by the shortfall."""
    error = Fraction(1, 2) + Fraction(LARGEST_H, 2 * SHARE_UNIT) + SHORTFALL
    return [error * sum(map(abs, column)) for column in zip(*basis, strict=True)]


def packed(words: Sequence[int]) -> int:
    width = 256 // len(words)
    return sum(word % 2**width << (width * j) for j, word in enumerate(words))


def lattice(basis: Basis, eigenvalues: Sequence[int], centre: Sequence[int]) -> list[int]:
    """The numbers of ted127_constants.h, once each word is shown to be below twice its centre."""
    weights = [half * eigenvalue for half in PAIR for eigenvalue in eigenvalues]
    if any(sum(n * weight for n, weight in zip(row, weights, strict=True)) % R for row in basis):
        raise ValueError("a basis vector changes the value of a split")
    if any(reach >= c for reach, c in zip(reaches(basis), centre, strict=True)):
        raise ValueError("a word of a split can leave its range")

    # The value of the centre, whose signs run up to the top of the last word.
    all_negative = (1 - 2 * centre[-1]) * sum(eigenvalues)
    start = all_negative + sum(n * weight for n, weight in zip(centre, weights, strict=True))
    numbers = [(parity - start) * pow(2, -1, R) % R for parity in range(2)] + [packed(centre)]
    for row, share in zip(basis, exact_shares(basis), strict=True):
        sign = 1 if share > 0 else -1
        numbers += [round(sign * share * SHARE_UNIT), packed([-sign * word for word in row])]
    return numbers


def lattice_of_two() -> list[int]:
    """The lower word comes out of the rounding with one bit too many. Where that bit is set, taking
    the first basis vector clears it, and barely moves the upper word."""
    (lower, upper), (lower_reach, upper_reach) = BASIS_OF_TWO[0], reaches(BASIS_OF_TWO)
    limit = 2 ** (3 * DIGITS)
    if not lower_reach < lower <= limit or upper_reach + abs(upper) >= limit // 2:
        raise ValueError("the last step of a split can leave 126 bits")
    return [*lattice(BASIS_OF_TWO, [1], [limit, limit // 2]), (lower + (upper << 128)) % 2**256]


def numbers_array(name: str, numbers: list[int]) -> str:
    return array(name, "\n".join(c_source.words(number, 8, 4) for number in numbers))


def array(name: str, body: str) -> str:
    return c_source.flash_array(f"mcv_ted_{name}", [body]).rstrip()


def source_file(about: str, body: str) -> str:
    return f"""\
/* Generated by tools/generate from tools/generators/curves/ted127.py. Do not edit. */
/* {about} Words run from least to most significant. */
#include "../ted127/ted127_constants.h"

/* clang-format off */

{body}
"""


def constants() -> str:
    elements = {"s": S, "d": D, "four_d": Fp2(4) * D, "two_i": Fp2(0, 2)}
    parts = [
        c_source.flash_array("mcv_fp127_modulus", [c_source.words(P, 4, 4)]).rstrip(),
        *(array(name, value.words()) for name, value in elements.items()),
        numbers_array("lattice_of_two", lattice_of_two()),
        numbers_array("lattice_of_four", lattice(BASIS_OF_FOUR, [1, LAMBDA], [2**63] * 4)),
    ]
    return source_file("The constants of Ted127.", "\n\n".join(parts))


def base() -> str:
    entries = (((y + x) / TWO, (y - x) / TWO, D * x * y) for x, y in comb_points())
    table = "\n".join(part.words() for entry in entries for part in entry)
    generator = "\n".join(part.words() for part in G)
    shape = {"DIGITS": DIGITS, "SPACING": SPACING}
    wrong = " || ".join(f"MCV_TED_BASE_{name} != {value}" for name, value in shape.items())
    body = f"""\
#if {wrong}
#error "The table below was made for another comb."
#endif

#ifndef MCV_SMALL
{array("base", table)}
#else
{array("base", generator)}
#endif"""
    return source_file("The multiples of Ted127's generator.", body)


def files() -> dict[str, str]:
    return {"lib/generated/ted127_constants.c": constants(), "lib/generated/ted127_base.c": base()}
