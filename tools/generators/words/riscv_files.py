"""Writes the fields of asm/rv32, most in two forms. MCV_RV32_UNROLLS chooses between them."""

from dataclasses import replace

from .moduli import Modulus, Opf
from .program import Program
from .riscv import RiscV, RiscVWithMultiplier
from .riscv_printer import ARGUMENTS, EMBEDDED, EVERY, HANDED, riscv_body, sharing_bodies
from .routines import Routine, kernels, psi, small_multiple, source
from .steps import Kind, Step
from .table import FIELDS, Field

JUMP = ["tail  {}"]
SHARING_WORDS = (7, 8)  # the longest products that the registers hold, and the dearest in flash


def unrolled(routine: Routine) -> str:
    p = RiscVWithMultiplier(ARGUMENTS[: routine.count])
    return routine.text(riscv_body(routine.written(p), EVERY))


def rolled(routine: Routine) -> str:
    if routine.name.endswith("_sqr") and "fp2" not in routine.name:
        moves = [f"mv    a{i}, a{i - 1}" for i in range(routine.count, 1, -1)]
        return routine.by_product([*moves, f"tail  {routine.name.removesuffix('sqr')}mul"])
    return routine.text(riscv_body(routine.written(RiscV(ARGUMENTS[: routine.count])), EMBEDDED))


def sharing_a_reduction(m: Modulus, products: list[Routine]) -> list[str]:
    def reduce(p: Program) -> None:
        r, *t = p.arguments
        p.output(r, m.reduce(p, t))

    def hand_over(p: Program) -> None:
        r, *factors = p.arguments
        numbers = [p.input(pointer, m.n) for pointer in factors]
        t = p.product(numbers[0], numbers[-1])
        p.emit(Step(Kind.COMPUTE, f"tail  {end.name}", used=[r, *t]))

    end = Routine(f"{m.name}_reduce", "r t", "r = t, in its caller's frame", reduce)
    starts = [replace(routine, write=hand_over) for routine in products]
    *firsts, last = sharing_bodies(
        [routine.written(RiscVWithMultiplier(ARGUMENTS[: routine.count])) for routine in starts],
        end.written(RiscVWithMultiplier(HANDED[: 1 + 2 * m.n])),
    )
    return [*map(Routine.text, starts, firsts), end.text(last, "LOCAL_FUNCTION")]


def unrolled_file(field: Field) -> str:
    m = field.modulus
    add, sub, mul, sqr, *others = kernels(field)
    if m.n in SHARING_WORDS and not isinstance(m, Opf):
        products = sharing_a_reduction(m, [mul, sqr])
    else:
        products = [unrolled(mul), unrolled(sqr)]
    parts = [unrolled(add), unrolled(sub), *products, *map(unrolled, others)]
    parts += psi(field, unrolled) + small_multiple(m, JUMP)
    return source("rv32", field, "", " && MCV_RV32_UNROLLS", parts)


def rolled_file(field: Field) -> str:
    """The standard fields leave their halving to C."""
    m = field.modulus
    routines = (x for x in kernels(field) if isinstance(m, Opf) or not x.name.endswith("_half"))
    how = ", over mcv_limbs_mul and in the registers of RV32E"
    parts = [*map(rolled, routines), *small_multiple(m, JUMP)]
    return source("rv32", field, how, " && !MCV_RV32_UNROLLS", parts)


def files() -> dict[str, str]:
    texts = {field.modulus.name: unrolled_file(field) for field in FIELDS}
    texts |= {f"{x.modulus.name}_rolled": rolled_file(x) for x in FIELDS if x.has_rolled_form}
    return {f"asm/rv32/rv32_{name}_gen.S": text for name, text in texts.items()}
