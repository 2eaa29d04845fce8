"""Turns a circuit into equations. Each gate becomes a polynomial, with as few new variables as will
do, and each carry that the code drops is settled at once if its bounds allow."""

import re
from math import gcd
from typing import NamedTuple

from ..code.circuit import Circuit, Gate
from ..code.values import BITWISE, Kind, Span
from .bounds import FEW_MASKS, LOCAL, is_within, narrowed, value_of_quotient
from .polynomials import (
    ONE,
    Polynomial,
    affine,
    combination,
    constant,
    plus,
    single,
    value_at,
    variables_of,
)
from .samples import COUNT, Samples, sample_inputs
from .solver import stays_within
from .system import Logic, System
from .tables import few_bits, table, tabulated
from .unwinding import WORD
from .uses import Use, uses_of

SIGN_PLACE = WORD.bit_length()


class Number(NamedTuple):
    polynomial: Polynomial
    least: int
    most: int


Parts = tuple[Polynomial, Polynomial]
Key = frozenset[tuple[tuple[int, ...], int]]


class Translation:
    def __init__(self, circuit: Circuit) -> None:
        self.system = System()
        tops = [(1 << gate.parameters[0]) - 1 for gate in circuit.gates[: circuit.input_count]]
        self.samples = Samples(self.system, [sample_inputs(tops, seed) for seed in range(COUNT)])
        self._splits: dict[tuple[Key, int], Parts] = {}
        self._names: dict[Key, Polynomial] = {}
        self._counts: dict[Key, Number] = {}
        self._uses = uses_of(circuit)

        numbers: list[Number] = []
        for self.system.gate, gate in enumerate(circuit.gates):
            numbers.append(self.translate(gate, [numbers[i] for i in gate.operands]))
        self.outputs = [numbers[i].polynomial for i in circuit.outputs]

    def number(self, polynomial: Polynomial, span: Span | None = None) -> Number:
        """With the best of the given bounds and its own."""
        if bits := few_bits(self.system, polynomial):
            values = table(polynomial, bits)
            least, most = min(values), max(values)
        else:
            least, most = self.system.span(polynomial)
        if span:
            least, most = max(least, span[0]), min(most, span[1])
        return Number(polynomial if least < most else constant(least), least, most)

    def translate(self, gate: Gate, operands: list[Number]) -> Number:
        kind, _, parameters = gate
        if kind is Kind.SUM:
            terms = list(zip(operands, parameters, strict=False))
            ends = [sorted((x.least * factor, x.most * factor)) for x, factor in terms]
            least, most = (parameters[-1] + sum(end[i] for end in ends) for i in (0, 1))
            polynomial = combination([(x.polynomial, k) for x, k in terms], parameters[-1])
            return self.number(polynomial, (least, most))
        if kind is Kind.PRODUCT:
            x, y = operands
            corners = [a * b for a in x[1:] for b in y[1:]]
            product = self.system.product(x.polynomial, y.polynomial)
            return self.number(product, (min(corners), max(corners)))

        bits = parameters[0]
        word = (0, (1 << bits) - 1)
        if kind is Kind.UNKNOWN:
            return Number(single(self.system.free(word[1])), *word)
        if kind in BITWISE:
            x, y = *operands, *(Number(constant(k), k, k) for k in parameters[1:])
            return self.number(self.logic(kind, x, y, bits), word)
        (x,) = operands
        use = self._uses[self.system.gate]
        if use is Use.PASSING:
            rest = plus(
                x.polynomial,
                {m: nearest(c, 1 << bits) for m, c in x.polynomial.items()},
                -1 << bits,
            )
            if all(self.system.top(monomial) < WORD for monomial in rest):
                return self.number(rest)
        low, high = self.split(x, bits, use is not Use.CARRIED)
        if kind is Kind.HIGH:
            return self.number(high, (x.least >> bits, x.most >> bits))
        if not any(high):  # a constant
            taken = high.get(ONE, 0) << bits
            word = (max(x.least - taken, 0), min(x.most - taken, word[1]))
        return self.number(low, word)

    # Splits ---------------------------------------------------------------------------------------

    def split(self, x: Number, bits: int, is_dropped: bool = False) -> Parts:
        """The remainder and quotient by 2^bits. If `is_dropped`, no gate reads the quotient."""
        key = (frozenset(x.polynomial.items()), bits)
        if key not in self._splits:
            self._splits[key] = (
                self.split_by_bounds(x, bits)
                or self.split_fields(x, bits, is_dropped)
                or self.split_count(x, bits)
                or (is_dropped and self.split_multiples(x, bits))
                or self.split_test(x, bits)
                or self.split_anew(x, bits, is_dropped)
            )
        return self._splits[key]

    def split_by_bounds(self, x: Number, bits: int) -> Parts | None:
        if x.least >> bits != x.most >> bits:
            return None
        return parts(x.polynomial, constant(x.least >> bits), bits)

    def split_count(self, x: Number, bits: int) -> Parts | None:
        """Where x is a few carries with a sign, give or take multiples of 2^bits."""
        wraps = {m: w for m, c in x.polynomial.items() if (w := nearest(c, 1 << bits))}
        rest = plus(x.polynomial, wraps, -1 << bits)
        if wraps and (whole := self.split_by_bounds(self.number(rest), bits)):
            return whole[0], plus(whole[1], wraps)
        if any(self.system.top(monomial) >= WORD for monomial in rest):
            return None
        least, most = self.system.span(rest)
        if most - least >= WORD and not few_bits(self.system, rest):
            return None
        low, high = self.split_small(rest, bits)
        return low, plus(high, wraps)

    def split_multiples(self, x: Number, bits: int) -> Parts | None:
        """Where a product has made coefficients that do not fit the register."""
        size = 1 << bits
        wraps = {m: nearest(c, size) for m, c in x.polynomial.items() if m and abs(c) >= size}
        if not wraps or x.most - x.least < WORD * size:
            return None
        low, high = self.split(self.number(plus(x.polynomial, wraps, -size)), bits, True)
        return low, plus(high, wraps)

    def split_fields(self, x: Number, bits: int, is_dropped: bool) -> Parts | None:
        """Where x is 2^k upper + lower, and the lower fits its k bits. This ties a shift to the
        test of the bit that it shifts out."""
        places = {min(trailing_zeros(c), bits) for m, c in x.polynomial.items() if m}
        for k in sorted(places - {0}, reverse=True):
            upper = {m: c >> k for m, c in x.polynomial.items() if m and c % (1 << k) == 0}
            if lower := self.split_by_bounds(self.number(plus(x.polynomial, upper, -1 << k)), k):
                inner = self.number(plus(upper, lower[1]), (x.least >> k, x.most >> k))
                if k == bits:
                    return lower[0], inner.polynomial
                low, high = self.split(inner, bits - k, is_dropped)
                return plus(lower[0], low, 1 << k), high
        return None

    def split_test(self, x: Number, bits: int) -> Parts | None:
        """Where the quotient tells whether an AND is all ones, or an OR all zeros. It is then a
        product of that test on each operand."""
        variable, *others = variables_of(x.polynomial)
        gate = self.system.logic.get(variable)
        if others or not gate or gate.kind is Kind.XOR or (variable,) != max(x.polynomial):
            return None
        ones = (1 << gate.bits) - 1
        inputs = (ones, ones - 1, 0) if gate.kind is Kind.AND else (0, 1, ones)
        passed, failed, far = (value_at(x.polynomial, {variable: g}) >> bits for g in inputs)
        if failed != far:
            return None
        distances = [affine(word, -1, ones) if inputs[0] else word for word in (gate.x, gate.y)]
        tests = (
            self.split(Number(affine(d, -1, ones + 1), 1, ones + 1), gate.bits)[1]
            for d in distances
        )
        return parts(
            x.polynomial,
            affine(self.named(self.system.product(*tests), 1), passed - failed, failed),
            bits,
        )

    def split_anew(self, x: Number, bits: int, is_dropped: bool) -> Parts:
        base = x.least >> bits
        source = affine(x.polynomial, 1, -base << bits)
        equation = self.system.divide(source, x.most - (base << bits), bits)
        quotient = equation.low + 1
        masks = [
            m[0]
            for m, c in source.items()
            if len(m) == 1 and abs(c) > 2 and self.system.is_mask(m[0])
        ]
        if is_dropped:
            equation.known, masks = value_of_quotient(self.system, quotient)
        if masks and equation.known is None:
            equation.known = self.value_by_cases(quotient, masks[0], is_dropped)
        high = single(quotient) if equation.known is None else equation.known
        return single(equation.low), affine(high, 1, base)

    def value_by_cases(self, quotient: int, mask: int, is_dropped: bool) -> Polynomial | None:
        """A carry may follow a mask, as where the mask undoes a subtraction that borrowed."""
        pairs = set(zip(self.samples.column(mask), self.samples.column(quotient), strict=True))
        values = dict(pairs)
        if not len(pairs) == len(values) == 2 or (values[0] == values[1] and not is_dropped):
            return None
        if not all(
            is_within(self.system, single(quotient), (v, v), LOCAL, {mask: m}) for m, v in pairs
        ):
            return None
        return affine(single(mask), values[1] - values[0], values[0])

    def split_small(self, x: Polynomial, bits: int) -> Parts:
        count = self.number(x)
        if whole := self.split_by_bounds(count, bits):
            return whole
        count = self.tightened(count, bits)
        if whole := self.split_by_bounds(count, bits):
            return whole
        x, least, most = count
        if least + 1 == most:
            return parts(x, affine(x, 1, (least >> bits) - least), bits)
        if few := few_bits(self.system, x):
            return parts(x, tabulated(lambda value: value >> bits, [x], few), bits)

        if bits <= SIGN_PLACE or least < -WORD or most >= WORD:
            return self.split_anew(count, bits, False)
        # Its sign is one variable, whatever the width of the register that asks for it.
        return parts(x, self.split(count, SIGN_PLACE)[1], bits)

    def tightened(self, x: Number, bits: int) -> Number:
        """Proves what it can of a small number's range, and tries harder if it looks like a bit.
        The result has a name, which keeps that range, unless a truth table does as much."""
        key = frozenset(x.polynomial.items())
        if key not in self._counts:
            span = x.least, x.most
            seen = self.samples.span(x.polynomial)
            is_mask = self._uses[self.system.gate] is Use.MASK and seen[0] + 1 == seen[1]
            if seen != span and (is_mask or seen[0] >> bits == seen[1] >> bits):
                span = narrowed(
                    self.system,
                    x.polynomial,
                    span,
                    seen if is_mask else (seen[0] >> bits << bits, seen[0] | (1 << bits) - 1),
                )
            if is_mask and seen != span and self.proves(x.polynomial, seen):
                span = seen
            least, most = span
            is_tabular = few_bits(self.system, x.polynomial) and (least + 1 < most or span == x[1:])
            if least == most:
                x = Number(constant(least), least, most)
            elif not is_tabular:
                x = x._replace(
                    polynomial=affine(
                        self.named(affine(x.polynomial, 1, -least), most - least), 1, least
                    )
                )
            self._counts[key] = Number(x.polynomial, least, most)
        return self._counts[key]

    def proves(self, x: Polynomial, span: Span) -> bool:
        return is_within(self.system, x, span, FEW_MASKS) or stays_within(self.system, x, span)

    def named(self, x: Polynomial, top: int) -> Polynomial:
        """One variable for a polynomial that lies from 0 to `top`."""
        if len(x) - (ONE in x) == 1 and len(max(x)) == 1 and self.system.span(x) == (0, top):
            return x
        key = frozenset(x.items())
        if key not in self._names:
            name = self._names[key] = single(self.system.name(x, top))
            self._names[frozenset(affine(x, -1, top).items())] = affine(name, -1, top)
        return self._names[key]

    # Logic ----------------------------------------------------------------------------------------

    def logic(self, kind: Kind, x: Number, y: Number, bits: int) -> Polynomial:
        if (few := few_bits(self.system, x.polynomial, y.polynomial)) is not None:
            ones = (1 << bits) - 1
            return tabulated(
                lambda a, b: BITWISE[kind](a, b) & ones, [x.polynomial, y.polynomial], few
            )
        for word, other in ((x, y), (y, x)):
            if other.least == other.most:
                return self.logic_with_constant(kind, word, other.least)
        for upper, lower in ((x, y), (y, x)):
            if gcd(*upper.polynomial.values()) % (1 << lower.most.bit_length()) == 0:
                return {} if kind is Kind.AND else plus(x.polynomial, y.polynomial)
        for word, other in ((x, y), (y, x)):
            if choice := self.as_choice(other):
                bit, *patterns = choice
                off, on = (self.logic_with_constant(kind, word, pattern) for pattern in patterns)
                result = plus(off, self.system.product(bit, plus(on, off, -1)))
                top = self.number(
                    result, (0, max(patterns) if kind is Kind.AND else (1 << bits) - 1)
                ).most
                return single(self.system.name(result, top)) if top >= WORD else result
        variable = self.system.free((1 << bits) - 1)
        self.system.logic[variable] = Logic(kind, x.polynomial, y.polynomial, bits)
        return single(variable)

    def as_choice(self, x: Number) -> tuple[Polynomial, int, int] | None:
        """If it has just two values: a bit, and its value when that is clear and set."""
        step = gcd(*(c for m, c in x.polynomial.items() if m))
        offset = x.polynomial.get(ONE, 0)
        few = few_bits(self.system, x.polynomial)
        if few and len(values := set(table(x.polynomial, few))) == 2:
            least, most = sorted(values)
            bit = tabulated(lambda value: int(value == most), [x.polynomial], few)
            return self.named(bit, 1), least, most
        least, most = x.least + (offset - x.least) % step, x.most - (x.most - offset) % step
        if least + step != most:
            return None
        bit = {m: c // step for m, c in affine(x.polynomial, 1, -least).items()}
        return self.named(bit, 1), least, most

    def logic_with_constant(self, kind: Kind, x: Number, pattern: int) -> Polynomial:
        both: Polynomial = {}
        for run in re.finditer("1+", f"{pattern:b}"[::-1]):
            start, stop = run.span()
            upper = self.split(x, start)[1] if start else x.polynomial
            field = self.split(
                self.number(upper, (x.least >> start, x.most >> start)), stop - start
            )
            both = plus(both, field[0], 1 << start)
        if kind is Kind.AND:
            return both
        return combination([(x.polynomial, 1), (both, -1 if kind is Kind.OR else -2)], pattern)


def nearest(value: int, size: int) -> int:
    """The nearest multiple of the size, divided by it. A half goes towards zero."""
    count = (abs(value) + (size - 1) // 2) // size
    return count if value > 0 else -count


def trailing_zeros(value: int) -> int:
    return (value & -value).bit_length() - 1


def parts(x: Polynomial, quotient: Polynomial, bits: int) -> Parts:
    return plus(x, quotient, -1 << bits), quotient
