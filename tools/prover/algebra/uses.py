"""What the rest of a circuit does with a remainder, which tells how much must be proved of it."""

from enum import Enum, auto

from ..code.circuit import Circuit
from ..code.values import BITWISE, Kind

MASK_READERS = 3
LARGE_FACTOR = 256  # a count must be bounded before it is multiplied by so much


class Use(Enum):
    CARRIED = auto()  # its quotient is read too
    PLAIN = auto()  # the quotient is dropped, as it is for the next two
    PASSING = auto()  # it only joins sums that wrap round, so any congruent number will do
    MASK = auto()  # it meets logic, or is read in many places


def uses_of(circuit: Circuit) -> list[Use]:
    """For each gate. It means something only for a remainder."""
    gates = circuit.gates
    present = set(gates)
    readers = circuit.readers()

    def wraps(number: int, bits: int) -> bool:
        """Whether it is a sum of which only so many bits are read."""
        after = [gates[reader] for reader in readers[number]]
        is_cut = all(gate.kind is Kind.LOW and gate.parameters[0] <= bits for gate in after)
        return gates[number].kind is Kind.SUM and number not in circuit.outputs and is_cut

    def scales(total: int, term: int) -> bool:
        return abs(gates[total].parameters[gates[total].operands.index(term)]) >= LARGE_FACTOR

    def use(number: int) -> Use:
        gate, after = gates[number], readers[number]
        if gate.kind is not Kind.LOW or gate._replace(kind=Kind.HIGH) in present:
            return Use.CARRIED
        is_term = all(wraps(r, gate.parameters[0]) and not scales(r, number) for r in after)
        if is_term and number not in circuit.outputs:
            return Use.PASSING
        if len(after) >= MASK_READERS or any(gates[r].kind in BITWISE for r in after):
            return Use.MASK
        return Use.PLAIN

    return [use(number) for number in range(len(gates))]
