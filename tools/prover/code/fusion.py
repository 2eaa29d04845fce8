"""Joins the steps of a sum that a processor without flags makes a term at a time.

Such code adds up the carries of the steps. Their total is the carry of the whole sum, whose bounds
are tighter: that of two words and a bit is a bit, and not a count of two.
"""

from collections import defaultdict
from dataclasses import replace

from .circuit import Circuit, Gate
from .values import Kind


def fused(circuit: Circuit) -> Circuit:
    """With x = low + 2^w high, the quotient of y + f low is that of y + f x, less f high. So where
    both quotients are read only in that proportion, x can stand for `low`, and 0 for `high`. It
    can too where neither is read, so that only the whole sum needs a bound."""
    gates = circuit.gates
    readers = circuit.readers()
    quotients: dict[Gate, list[int]] = defaultdict(list)
    for number, gate in enumerate(gates):
        if gate.kind is Kind.HIGH:
            quotients[gate].append(number)

    def factors(number: int) -> dict[int, int] | None:
        """Its factor in each gate that reads it, if those are all sums."""
        if number in circuit.outputs or any(gates[r].kind is not Kind.SUM for r in readers[number]):
            return None
        return {r: gates[r].parameters[gates[r].operands.index(number)] for r in readers[number]}

    def is_divided(number: int) -> bool:
        return any(gates[reader].kind is Kind.HIGH for reader in readers[number])

    def is_masked(number: int) -> bool:
        """A step of a long division is, and its remainder needs a bound of its own."""
        return any(gates[term].kind is Kind.AND for term in gates[number].operands)

    result = list(gates)
    for low, gate in enumerate(gates):
        step = factors(low) if gate.kind is Kind.LOW else None
        if not step or len(step) > 1:
            continue
        ((total, factor),) = step.items()
        parts = [Gate(kind, (total,), gate.parameters) for kind in (Kind.LOW, Kind.HIGH)]
        if total in circuit.outputs or any(gates[reader] not in parts for reader in readers[total]):
            continue
        first, second = quotients[gate._replace(kind=Kind.HIGH)], quotients[parts[1]]
        (whole,) = gate.operands
        if abs(factor) == 1 and not (is_divided(whole) or is_divided(total) or is_masked(whole)):
            result[low] = Gate(Kind.SUM, gate.operands, (1, 0))
        later = factors(second[0]) if len(first) == len(second) == 1 else None
        if later and factors(first[0]) == {reader: factor * k for reader, k in later.items()}:
            result[low] = Gate(Kind.SUM, gate.operands, (1, 0))
            result[first.pop()] = Gate(Kind.SUM, (), (0,))  # no other step may count it
    return replace(circuit, gates=tuple(result))
