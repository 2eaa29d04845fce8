"""The prover of kernels refuses faults that are planted in the assembly."""

import random
import re
from typing import NamedTuple

import pytest

from prover import kernel_claims
from prover.algebra import congruence, lemmas, solver, translation
from prover.claim import NotProvedError

INSTRUCTION = r"`\w+[^`]*` at \w+\+0x[0-9a-f]+"
WRONG = r"the result is wrong\n(unaccounted for: .*\n)*a = 0x[0-9a-f]+"
LOST_CARRY = rf"the result is wrong\n(unaccounted for: {INSTRUCTION}\n)+a = 0x[0-9a-f]+"
RARELY_WRONG = rf"the result is not proved right\nunaccounted for: {INSTRUCTION}"
BRANCH = rf"a branch depends on the operands: {INSTRUCTION}"
INDEX = rf"an address depends on the operands: {INSTRUCTION}"
READ = rf"it reads outside its operands and its live stack: {INSTRUCTION}"
WRITE = rf"it writes outside its result and its live stack: {INSTRUCTION}"
SHORT = "it does not write all of its result"
CLOBBER = rf"it returns with r\d+ changed: {INSTRUCTION}"


class Fault(NamedTuple):
    name: str
    kernel: str
    file: str
    old: str
    new: str
    message: str
    arguments: str = r"r, a(, b)?"  # of the first call that fails


def faults(build, *rows):
    return [pytest.param(build, Fault(*row), id=f"{build}-{row[0]}") for row in rows]


LINEAR, SUMS = "asm/avr/avr_linear.S", "asm/avr/avr_sums.S"
AVR = faults(
    "avr",
    ("carry", "p192_add", LINEAR, r"\next \byte, r0", r"\first \byte, r0", LOST_CARRY),
    ("rare-carry", "secp160r1_add", LINEAR, r"(\k+1)/8+1", r"(\k+1)/8", RARELY_WRONG),
    ("constant", "curve25519_add", SUMS, "TWO 1, 32, 19", "TWO 1, 32, 17", WRONG),
    ("branch", "p192_add", LINEAR, "sbc  bit_k, bit_k", "brcc .\n sbc  bit_k, bit_k", BRANCH),
    ("index", "p256_sub", SUMS, "    clr  q\n    rol  q", " clr q\n rol q\n add ZL, q", INDEX),
    ("read", "curve25519_add", SUMS, r"t1, Z+\size-1", r"t1, Z+\size", READ),
    ("short", "p256_sub", SUMS, "SUM_WORDS 2\n", "SUM_WORDS 1\n", SHORT),
    ("clobber", "p256_sub", SUMS, "#define any     r25", "#define any     r17", CLOBBER),
    (
        *(
            "aliasing",
            "curve25519_add",
            SUMS,
            "    movw ZL, r20\n",
            "    movw ZL, r20\n st X, r1\n",
        ),
        *(WRONG, "a, a, b"),
    ),
)

SECP = "asm/msp430/msp430_secp160r1.S"
MSP430 = faults(
    "msp430-mpy32",
    ("carry", "secp160r1_mul", SECP, "addc  w3, w1", "add   w3, w1", LOST_CARRY),
    ("rare-carry", "secp160r1_mul", SECP, "    adc   w3\n", "", RARELY_WRONG),
    ("constant", "secp160r1_half", SECP, "#0x7fff", "#0x3fff", WRONG),
    ("branch", "secp160r1_add", SECP, "and   #1, a", "and   #1, a\n jz 1f\n1:", BRANCH),
    ("index", "secp160r1_add", SECP, "and   #1, a", "and   #1, a\n bit #1, 2(a)", INDEX),
    ("write", "secp160r1_mul", SECP, "top0, WORDS-4", "top0, WORDS-3", WRITE),
    ("short", "secp160r1_mul", SECP, "top0, WORDS-4", "top0, WORDS-5", SHORT),
    ("clobber", "secp160r1_half", SECP, "mov   b, r11", "mov   b, r11\n clr r10", CLOBBER),
    (
        *("aliasing", "secp160r1_half", SECP, "    START_HALF", " clr 2(out)\n START_HALF"),
        *(WRONG, "a, a"),
    ),
)

ROLLED, GENERATED = "asm/armv7m/armv7m_p256_rolled.S", "asm/armv7m/armv7m_secp160r1_gen.S"
LOAD = "ldm   r8, {r5, r6, r7, r8, r9}"
LAST_CARRY = "adcs  r1, r9, #0\n"
CORTEX_M4 = faults(
    "cortex-m4",
    ("carry", "secp160r1_mul", GENERATED, "adcs  r2, r0, #0", "adds  r2, r0, #0", LOST_CARRY),
    ("rare-carry", "secp160r1_mul", GENERATED, LAST_CARRY, "mov   r1, r9\n", RARELY_WRONG),
    ("constant", "secp160r1_mul", GENERATED, "movt  r2, #32768", "movt  r2, #16384", WRONG),
    ("branch", "secp160r1_mul", GENERATED, LAST_CARRY, "it cs\n addcs r1, r9, #1\n", BRANCH),
    ("index", "secp160r1_mul", GENERATED, "ldr   r8, [r8]", "ldr   r8, [r8, r5]", INDEX),
    ("read", "secp160r1_mul", GENERATED, "ldr   r8, [r8]", "ldr   r8, [r8, #4]", READ),
    ("write", "secp160r1_mul", GENERATED, "str   r7, [sp, #4]", "str   r7, [sp, #-4]", WRITE),
    (
        *("clobber", "secp160r1_add", GENERATED, LOAD, f"str r0, [sp, #4]\n {LOAD}"),
        CLOBBER,
    ),
    (
        *("aliasing", "secp160r1_add", GENERATED, LOAD, f"ldr r5, [sp]\n str r0, [r5]\n {LOAD}"),
        *(WRONG, "b, a, b"),
    ),
)

# The sample has no build with loops in its products.
LOOPS = faults("cortex-m4-small", ("short", "p256_mul", ROLLED, "B, #32", "B, #28", WRONG))


def uniform_inputs(tops, seed):
    generator = random.Random(seed)
    return [generator.randint(0, top) for top in tops]


def claim_of(build, kernel):
    claims = kernel_claims.claims(build)
    return next(claim for claim in claims if claim.subject.endswith(f": mcv_{kernel}"))


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        *AVR,
        *MSP430,
        *CORTEX_M4,
        *(pytest.param(*loop.values, id=loop.id, marks=pytest.mark.full) for loop in LOOPS),
    ],
)
def test_fault_is_refused(planted_build, monkeypatch, name, fault):
    if fault.message == RARELY_WRONG:  # the prover's own samples are extreme enough to show these
        monkeypatch.setattr(translation, "sample_inputs", uniform_inputs)
    build = planted_build(name, fault.file, fault.old, fault.new)
    with pytest.raises(NotProvedError) as refusal:
        claim_of(build, fault.kernel).prove()
    assert re.match(
        rf"as mcv_{fault.kernel}\({fault.arguments}\), {fault.message}", str(refusal.value)
    )


def test_a_solver_out_of_work_fails(real_build, monkeypatch):
    claim = claim_of(real_build("cortex-m4"), "p256_add")
    monkeypatch.setattr(lemmas, "is_within", lambda *_: False)  # leaves all to the solver
    congruence.prove_zero.cache_clear()
    assert claim.prove()
    congruence.prove_zero.cache_clear()
    monkeypatch.setattr(solver, "WORK", 0)
    with pytest.raises(NotProvedError, match="the result is not proved right"):
        claim.prove()
