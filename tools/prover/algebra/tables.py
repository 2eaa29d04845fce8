"""Functions of a few bits, by their truth tables. These make masks and saved carries exact."""

from collections.abc import Callable, Sequence

from .polynomials import Polynomial, Ring, value_at, variables_of

MOST_BITS = 4


def few_bits(ring: Ring, *polynomials: Polynomial) -> list[int] | None:
    """Their variables, if a table over those is small."""
    variables = variables_of(*polynomials)
    is_small = len(variables) <= MOST_BITS and all(ring.tops[v] == 1 for v in variables)
    return variables if is_small else None


def table(polynomial: Polynomial, bits: Sequence[int]) -> list[int]:
    """Bit i of a row's number is the value of bits[i]."""
    return [
        value_at(polynomial, {variable: row >> i & 1 for i, variable in enumerate(bits)})
        for row in range(1 << len(bits))
    ]


def tabulated(
    function: Callable[..., int], operands: Sequence[Polynomial], bits: Sequence[int]
) -> Polynomial:
    """The one polynomial in the bits that equals the function of the operands."""
    rows = list(map(function, *(table(operand, bits) for operand in operands)))
    for i in range(len(bits)):
        for row in range(len(rows)):
            if row >> i & 1:
                rows[row] -= rows[row ^ 1 << i]
    return {
        tuple(variable for i, variable in enumerate(bits) if row >> i & 1): coefficient
        for row, coefficient in enumerate(rows)
        if coefficient
    }
