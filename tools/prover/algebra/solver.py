"""Asks bitwuzla whether some small variables can take certain values."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import islice

import bitwuzla
from bitwuzla import Kind as Op
from bitwuzla import Term

from ..code.values import Kind, Span
from .polynomials import Monomial, Polynomial, affine, variables_of
from .system import System
from .unwinding import WORD

SLICES = (24, 96, 384, 1536)  # how many variables' definitions it is given, in turn
NEARBY = SLICES[:1]
WORK = 200_000  # times that it may ask whether to go on, which no load on the machine changes
OPERATORS = {Kind.AND: Op.BV_AND, Kind.OR: Op.BV_OR, Kind.XOR: Op.BV_XOR}


def ancestors(system: System, variables: Sequence[int]) -> Iterator[int]:
    """Those and all that they depend on, newest first."""
    waiting = [-variable for variable in variables]
    heapify(waiting)
    seen = set(variables)
    while waiting:
        variable = -heappop(waiting)
        yield variable
        if equation := system.equations[variable]:
            older = variables_of(equation.source, equation.known or {})
        else:
            gate = system.logic.get(variable)
            older = variables_of(gate.x, gate.y) if gate else []
        for other in older:
            if other not in seen:
                seen.add(other)
                heappush(waiting, -other)


class Query:
    """Some variables' definitions as bit vectors. The rest are free within their bounds, as are
    products of words but for the square of a byte. So every real run satisfies it."""

    def __init__(self, system: System, defined: Sequence[int]) -> None:
        self.system = system
        self.manager = bitwuzla.TermManager()
        options = bitwuzla.Options()
        options.set(bitwuzla.Option.REWRITE_LEVEL, 1)  # the next level tangles chains of carries
        self.solver = bitwuzla.Bitwuzla(self.manager, options)
        self.terms: dict[Monomial, Term] = {}
        for variable in sorted(defined):
            self.define(variable)

    def apply(self, op: Op, *operands: Term, indices: Sequence[int] = ()) -> Term:
        return self.manager.mk_term(op, list(operands), list(indices))

    def constant(self, value: int, width: int) -> Term:
        return self.manager.mk_bv_value(
            self.manager.mk_bv_sort(width), str(value % (1 << width)), 10
        )

    def field(self, term: Term, start: int, width: int) -> Term:
        """Those bits of it, with zeros above its own."""
        if (lacking := start + width - term.sort().bv_size()) > 0:
            term = self.apply(Op.BV_ZERO_EXTEND, term, indices=[lacking])
        return self.apply(Op.BV_EXTRACT, term, indices=[start + width - 1, start])

    def bind(self, monomial: Monomial, term: Term, top: int) -> None:
        width = term.sort().bv_size()
        if top < (1 << width) - 1:
            self.solver.assert_formula(self.apply(Op.BV_ULE, term, self.constant(top, width)))
        self.terms[monomial] = self.field(term, 0, top.bit_length())

    def monomial(self, monomial: Monomial) -> Term:
        if monomial not in self.terms:
            top = self.system.top(monomial)
            width = top.bit_length()
            words = [v for v in monomial if self.system.tops[v] >= WORD]
            is_byte_squared = len(set(words)) == 1 and width <= 16
            if len(monomial) == 1 or (len(words) > 1 and not is_byte_squared):
                term = self.manager.mk_const(self.manager.mk_bv_sort(width))
            else:
                factors = (self.field(self.monomial((v,)), 0, width) for v in monomial)
                term = self.apply(Op.BV_MUL, *factors)
            self.bind(monomial, term, top)
        return self.terms[monomial]

    def polynomial(self, polynomial: Polynomial, width: int = 0) -> Term:
        """Modulo 2^width. By default that leaves room for its sign."""
        least, most = self.system.span(polynomial)
        width = width or max(-least, most).bit_length() + 1
        total = self.constant(polynomial.get((), 0), width)
        for monomial, coefficient in polynomial.items():
            if monomial:
                term = self.field(self.monomial(monomial), 0, width)
                term = self.apply(Op.BV_MUL, term, self.constant(abs(coefficient), width))
                total = self.apply(Op.BV_ADD if coefficient > 0 else Op.BV_SUB, total, term)
        return total

    def define(self, variable: int) -> None:
        tops = self.system.tops
        if gate := self.system.logic.get(variable):
            x, y = (self.polynomial(operand, gate.bits) for operand in (gate.x, gate.y))
            self.bind((variable,), self.apply(OPERATORS[gate.kind], x, y), tops[variable])
        equation = self.system.equations[variable]
        if not equation or (equation.low,) in self.terms:
            return
        source = self.polynomial(equation.source)
        if equation.high is None:
            self.bind((variable,), source, tops[variable])
            return
        bits, width = equation.bits, max(source.sort().bv_size() - equation.bits, 1)
        high = self.field(source, bits, width)
        self.terms[equation.low,] = self.field(source, 0, bits)
        self.bind((equation.high,), high, tops[equation.high])
        if equation.known is not None:
            known = self.polynomial(equation.known, width)
            self.solver.assert_formula(self.apply(Op.EQUAL, high, known))

    def is_at(self, point: Mapping[int, int]) -> Term:
        terms = [(self.monomial((variable,)), value) for variable, value in point.items()]
        each = (self.apply(Op.EQUAL, x, self.constant(k, x.sort().bv_size())) for x, k in terms)
        return self.apply(Op.AND, self.manager.mk_true(), *each)

    def is_positive(self, polynomial: Polynomial) -> Term:
        term = self.polynomial(polynomial)
        return self.apply(Op.BV_SGT, term, self.constant(0, term.sort().bv_size()))

    def check_any(self, conditions: Iterable[Term]) -> bitwuzla.Result:
        self.solver.assert_formula(self.apply(Op.OR, self.manager.mk_false(), *conditions))
        asked = iter(range(WORK))
        self.solver.configure_terminator(lambda: next(asked, None) is None)
        return self.solver.check_sat()


def none_holds(
    system: System,
    variables: Sequence[int],
    conditions: Callable[[Query], Iterable[Term]],
    slices: Sequence[int],
) -> bool:
    """Whether no run meets any of the conditions. To run out of work is to fail."""
    everything = list(islice(ancestors(system, variables), slices[-1]))
    for size in slices:
        query = Query(system, everything[:size])
        result = query.check_any(conditions(query))
        if result != bitwuzla.Result.SAT or size >= len(everything):
            break
    return bool(result == bitwuzla.Result.UNSAT)


def are_impossible(
    system: System, points: Sequence[Mapping[int, int]], slices: Sequence[int]
) -> bool:
    """Whether no run gives the variables the values of any of the points."""
    variables = sorted({variable for point in points for variable in point})
    return none_holds(system, variables, lambda query: map(query.is_at, points), slices)


def stays_within(
    system: System, polynomial: Polynomial, span: Span, slices: Sequence[int] = SLICES
) -> bool:
    excesses = affine(polynomial, 1, -span[1]), affine(polynomial, -1, span[0])
    return none_holds(
        system, variables_of(polynomial), lambda query: map(query.is_positive, excesses), slices
    )
