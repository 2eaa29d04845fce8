"""Derives what a curve with an endomorphism needs to split scalars: see lib/weierstrass/glv.h."""

from fractions import Fraction
from itertools import product

Vector = tuple[int, int]

# What is left of a scalar above its other digits must be a digit too, which it is if shorter than
# the root of 7. The digits below shift it by less than 1.
LONGEST_TOP = Fraction(164, 100)


def norm(a: Fraction | int, b: Fraction | int) -> Fraction | int:
    """The square of the length of a + b w, where w is a cube root of 1."""
    return a * a - a * b + b * b


def short_basis(n: int, eigenvalue: int) -> tuple[Vector, Vector]:
    """Two shortest (a, b) with a + b eigenvalue = 0 mod n, a third of a turn apart and on either
    side of (1, 0). Euclid's algorithm finds one, and turning it finds the others."""
    longer, shorter = (n, 0), (eigenvalue, -1)
    while norm(*shorter) != n:
        quotient = longer[0] // shorter[0]
        longer, shorter = (
            shorter,
            (longer[0] - quotient * shorter[0], longer[1] - quotient * shorter[1]),
        )
    a, b = shorter
    while not b < 0 < a - b:
        a, b = a - b, a
    return (a, b), (-b, a - b)


def split_constants(n: int, eigenvalue: int) -> list[int]:
    """g1, a1, b1, g2, a2, b2, a1 + a2 and b1 + b2, for an n whose top bit is that of its array."""
    if n.bit_length() % 32 != 0:
        raise ValueError("n lacks its array's top bit")
    size = 1 << n.bit_length()
    first, second = short_basis(n, eigenvalue)
    constants: list[int] = []
    errors = []
    for vector, weight in ((first, second[1]), (second, -first[1])):
        exact = Fraction(weight * size, n)
        constants += [round(exact), *vector]
        drift = (exact - round(exact)) * n / size
        errors.append((min(drift, Fraction(0)), 1 + max(drift, Fraction(0))))

    # What is left is the basis times the errors of the two coefficients, perhaps less 1 each.
    for (e1, e2), taken in product(product(*errors), (0, 1)):
        if norm(e1 - taken, e2 - taken) * n >= LONGEST_TOP**2 * size:
            raise ValueError("a split scalar needs another digit")
    return [*constants, first[0] + second[0], first[1] + second[1]]
