"""Turns a circuit into equations. Each gate becomes a polynomial, with as few new variables as will
do, and each carry that the code drops is settled at once if its bounds allow."""

from math import gcd
from typing import NamedTuple

from ..code.circuit import Circuit, Gate
from ..code.values import BITWISE, Kind, Span
from .bounds import is_within, narrowed, value_of_quotient
from .polynomials import ONE, Polynomial, affine, combination, constant, plus, single
from .samples import COUNT, Samples, sample_inputs
from .system import Equation, Logic, System
from .tables import few_bits, table, tabulated
from .unwinding import WORD


class Number(NamedTuple):
    polynomial: Polynomial
    least: int
    most: int


Key = frozenset[tuple[tuple[int, ...], int]]


class Translation:
    def __init__(self, circuit: Circuit) -> None:
        self.system = System()
        tops = [(1 << gate.parameters[0]) - 1 for gate in circuit.gates[: circuit.input_count]]
        self.samples = Samples(self.system, [sample_inputs(tops, seed) for seed in range(COUNT)])
        self._splits: dict[tuple[Key, int], tuple[Polynomial, Polynomial]] = {}
        self._bits: dict[Key, Polynomial] = {}
        self._spans: dict[Key, Span] = {}
        self._gates = set(circuit.gates)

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
        is_dropped = gate._replace(kind=Kind.HIGH) not in self._gates
        low, high = self.split(x, bits, is_dropped)
        if kind is Kind.HIGH:
            return self.number(high, (x.least >> bits, x.most >> bits))
        if not any(high):  # a constant
            taken = high.get(ONE, 0) << bits
            word = (max(x.least - taken, 0), min(x.most - taken, word[1]))
        return self.number(low, word)

    # Splits ---------------------------------------------------------------------------------------

    def split(
        self, x: Number, bits: int, is_dropped: bool = False
    ) -> tuple[Polynomial, Polynomial]:
        """The remainder and quotient by 2^bits. If `is_dropped`, no gate reads the quotient."""
        key = (frozenset(x.polynomial.items()), bits)
        if key not in self._splits:
            low = self.remainder(x, bits, is_dropped)
            if isinstance(low, Equation):
                shift = x.least >> bits
                high = single(low.low + 1) if low.known is None else low.known
                self._splits[key] = single(low.low), affine(high, 1, shift)
            else:
                self._splits[key] = low
        return self._splits[key]

    def remainder(
        self, x: Number, bits: int, is_dropped: bool
    ) -> tuple[Polynomial, Polynomial] | Equation:
        size = 1 << bits
        polynomial = x.polynomial

        def by_quotient(high: Polynomial) -> tuple[Polynomial, Polynomial]:
            return plus(polynomial, high, -size), high

        if x.least >> bits == x.most >> bits:
            return by_quotient(constant(x.least >> bits))

        # x = size * wraps + rest, where the rest is a count of carries with a sign.
        wraps = {m: w for m, c in polynomial.items() if (w := nearest(c, size))}
        rest = plus(polynomial, wraps, -size)
        if all(self.system.top(monomial) < WORD for monomial in rest):
            least, most = self.system.span(rest)
            if most - least < WORD or few_bits(self.system, rest):
                low, high = self.split_small(rest, bits, is_dropped)
                return low, plus(combination([(rest, 0), (wraps, 1)]), high)

        if is_dropped and (whole := {m: wraps[m] for m, c in polynomial.items() if m and abs(c) >= size}):
            low, high = self.split(self.number(plus(polynomial, whole, -size)), bits, is_dropped)
            return low, plus(high, whole)

        # x = 2^k * upper + lower, where the lower fits its k bits.
        for k in sorted(
            {min(trailing_zeros(c), bits) for m, c in polynomial.items() if m} - {0}, reverse=True
        ):
            upper = {m: c >> k for m, c in polynomial.items() if m and c % (1 << k) == 0}
            lower = self.number(plus(polynomial, upper, -1 << k))
            if lower.least >> k == lower.most >> k:
                shift = lower.least >> k
                inner = self.number(affine(upper, 1, shift), (x.least >> k, x.most >> k))
                low, high = (
                    self.split(inner, bits - k, is_dropped) if k < bits else ({}, inner.polynomial)
                )
                return combination([(low, 1 << k), (lower.polynomial, 1)], -shift << k), high

        if (tested := self.all_ones_test(polynomial, bits)) is not None:
            return by_quotient(tested)

        base = x.least >> bits << bits
        equation = self.system.divide(affine(polynomial, 1, -base), x.most - base, bits)
        if is_dropped:
            self.settle(equation)
        return equation

    def split_small(
        self, x: Polynomial, bits: int, is_dropped: bool
    ) -> tuple[Polynomial, Polynomial]:
        """The same for a sum of a few carries."""
        size = 1 << bits
        least, most = self.number(x)[1:]
        if least >> bits != most >> bits and least + 1 < most:
            least, most = self.tightened(x, (least, most))
        if least >> bits == most >> bits:
            return affine(x, 1, -(least >> bits) * size), constant(least >> bits)
        if least + 1 == most:
            step = self.as_bit(affine(x, 1, -least))
            high = affine(step, 1, least >> bits)
            return combination([(step, 1), (high, -size)], least), high
        if few := few_bits(self.system, x):
            high = tabulated(lambda value: value >> bits, [x], few)
            return plus(x, high, -size), high

        # Its sign is one variable, whatever the width of the register that asks for it.
        width = min(bits, WORD.bit_length()) if -WORD <= least and most < WORD else bits
        key = (frozenset(x.items()), -width)
        if key not in self._splits:
            base = least >> width << width
            equation = self.system.divide(affine(x, 1, -base), most - base, width)
            self._splits[key] = {}, affine(single(equation.low + 1), 1, least >> width)
        high = self._splits[key][1]
        return plus(x, high, -size), high

    def tightened(self, x: Polynomial, span: Span) -> Span:
        """Proves what it can of a small number's range, and tries harder if it looks like a bit."""
        key = frozenset(x.items())
        if key not in self._spans:
            seen = self.samples.span(x)
            if seen != span:
                span = narrowed(self.system, x, span)
            if seen[0] + 1 == seen[1] and seen != span and is_within(self.system, x, seen):
                span = seen
            self._spans[key] = span
        return self._spans[key]

    def as_bit(self, x: Polynomial) -> Polynomial:
        """A polynomial that is 0 or 1, under a name unless a truth table shows as much."""
        if few_bits(self.system, x) and self.number(x)[1:] == (0, 1):
            return x
        return self.named_bit(x)

    def named_bit(self, x: Polynomial) -> Polynomial:
        if len(x) - (ONE in x) == 1 and max(map(len, x)) == 1:
            return x
        key = frozenset(x.items())
        if key not in self._bits:
            bit = self._bits[key] = single(self.system.name(x, 1))
            self._bits[frozenset(affine(x, -1, 1).items())] = affine(bit, -1, 1)
        return self._bits[key]

    def all_ones_test(self, x: Polynomial, bits: int) -> Polynomial | None:
        """The carry of (a AND b) + 1 is the product of those of a + 1 and b + 1."""
        variable = max(x)[0]
        gate = self.system.logic.get(variable)
        if not gate or (gate.kind, gate.bits, x) != (Kind.AND, bits, {(variable,): 1, ONE: 1}):
            return None
        sums = (Number(affine(word, 1, 1), 1, 1 << bits) for word in (gate.x, gate.y))
        return self.system.product(*(self.split(word, bits)[1] for word in sums))

    def settle(self, equation: Equation) -> None:
        """Finds the value of a dropped carry: outright, or for each value of the newest mask."""
        quotient = equation.low + 1
        equation.known, masks = value_of_quotient(self.system, quotient)
        if equation.known is not None or not masks:
            return
        pairs = set(zip(self.samples.column(masks[0]), self.samples.column(quotient), strict=True))
        values = dict(pairs)
        if len(pairs) == len(values) == 2 and values[0] != values[1]:
            if all(
                is_within(self.system, single(quotient), (v, v), {masks[0]: m}) for m, v in pairs
            ):
                equation.known = affine(single(masks[0]), values[1] - values[0], values[0])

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
            return self.named_bit(bit), least, most
        least, most = x.least + (offset - x.least) % step, x.most - (x.most - offset) % step
        if least + step != most:
            return None
        bit = {m: c // step for m, c in affine(x.polynomial, 1, -least).items()}
        return self.named_bit(bit), least, most

    def logic_with_constant(self, kind: Kind, x: Number, pattern: int) -> Polynomial:
        """Each run of ones keeps the difference of two remainders."""
        changes = pattern ^ pattern << 1
        both = combination(
            (self.split(x, place)[0], -1 if pattern >> place & 1 else 1)
            for place in range(1, changes.bit_length())
            if changes >> place & 1
        )
        if kind is Kind.AND:
            return both
        return combination([(x.polynomial, 1), (both, -1 if kind is Kind.OR else -2)], pattern)


def nearest(value: int, size: int) -> int:
    """The nearest multiple of the size, divided by it. A half goes towards zero."""
    count = (abs(value) + (size - 1) // 2) // size
    return count if value > 0 else -count


def trailing_zeros(value: int) -> int:
    return (value & -value).bit_length() - 1
