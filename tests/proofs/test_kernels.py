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
CLOBBER = rf"it returns with [rx]\d+ changed: {INSTRUCTION}"


class Fault(NamedTuple):
    name: str
    kernel: str
    file: str
    old: str
    new: str
    message: str
    arguments: str = r"r, a(, b)?"  # of the first call that fails
    bits: int = 0  # of the operands, if it is a product of any length


def faults(build, *rows):
    return [pytest.param(build, Fault(*row), id=f"{build}-{row[0]}") for row in rows]


LINEAR, SUMS = "asm/avr/avr_linear.S", "asm/avr/avr_sums.S"
TAKE_B = "    movw ZL, r20\n"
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
    ("aliasing", "curve25519_add", SUMS, TAKE_B, f"{TAKE_B} st X, r1\n", WRONG, "a, a, b"),
)

SECP = "asm/msp430/msp430_secp160r1.S"
HALF = "    START_HALF"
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
    ("aliasing", "secp160r1_half", SECP, HALF, f" clr 2(out)\n{HALF}", WRONG, "a, a"),
)

ROLLED, GENERATED = "asm/armv7m/armv7m_p256_rolled.S", "asm/armv7m/armv7m_secp160r1_gen.S"
LOAD = "ldm   r8, {r5, r6, r7, r8, r9}"
EARLY_STORE = "ldr r5, [sp]\n str r0, [r5]"
LAST_CARRY = "adcs  r1, r9, #0\n"
CORTEX_M4 = faults(
    "cortex-m4",
    ("carry", "secp160r1_mul", GENERATED, "adcs  r2, r0, #0", "adds  r2, r0, #0", LOST_CARRY),
    ("rare-carry", "secp160r1_mul", GENERATED, LAST_CARRY, "mov   r1, r9\n", RARELY_WRONG),
    ("constant", "secp160r1_mul", GENERATED, "movt  r2, #32768", "movt  r2, #16384", WRONG),
    ("branch", "secp160r1_mul", GENERATED, LAST_CARRY, "it cs\n addcs r1, r9, #1\n", BRANCH),
    ("index", "secp160r1_mul", GENERATED, "ldr   r8, [r8]", "ldr   r8, [r8, r5]", INDEX),
    ("read", "secp160r1_mul", GENERATED, "ldr   r8, [r8]", "ldr   r8, [r8, #4]", READ),
    ("write", "secp160r1_mul", GENERATED, "str r7, [sp, #4]", "str r7, [sp, #-4]", WRITE),
    ("clobber", "secp160r1_add", GENERATED, LOAD, f"str r0, [sp, #4]\n {LOAD}", CLOBBER),
    ("aliasing", "secp160r1_add", GENERATED, LOAD, f"{EARLY_STORE}\n {LOAD}", WRONG, "b, a, b"),
)

BLOCKS, HALVES = "asm/armv6m/armv6m_products.inc", "asm/armv6m/armv6m_products.S"
CORTEX_M0 = faults(
    "cortex-m0",
    ("carry", "armv6m_mul128", BLOCKS, "adcs  c1, c2", "adds  c1, c2", WRONG),
    ("sign", "armv6m_mul128", HALVES, "eors  r4, r6", "orrs  r4, r6", WRONG),
    ("clobber", "armv6m_mul128", BLOCKS, "#define a1 r10", "#define a1 r9", CLOBBER),
)

P256, MASKED = "asm/rv32/rv32_p256_rolled.S", "asm/rv32/rv32_masked_product.S"
BLOCK, QUARTERS = "asm/rv32/rv32_masked_block.inc", "asm/rv32/rv32_masked_fixed.S"
PRODUCT = "call  mcv_limbs_mul\n    mv    row, sp"
NOT_DOUBLED = ("slli  a_1, a_1, 1\n    ADD_ROW", "ADD_ROW")
ANY = "r, a, b"
RV32 = faults(
    "rv32ec",
    ("carry", "p256_mul", P256, "sltu  other, word, q", "sltu  other, q, word", WRONG),
    ("rare-carry", "p256_add", P256, "sltiu word, word, -1", "li word, 1", RARELY_WRONG),
    ("branch", "p256_add", P256, "add   k, carry, minus", "beqz carry, 2f\n2:", BRANCH),
    ("clobber", "p256_add", P256, "#define stop  t2", "#define stop  s1", CLOBBER),
    # A contract promises no more than the convention, and only for the calls that were proved.
    ("kept", "p256_mul", P256, PRODUCT, "mv t0, sp\n call mcv_limbs_mul\n mv row, t0", INDEX),
    ("overlap", "p256_mul", P256, "mv    a0, sp", "mv    a0, a1", WRITE),
    ("length", "p256_mul", P256, "a3, BYTES / 4", "a3, BYTES / 4 - 1", WRONG),
    ("field", "limbs_mul", BLOCK, "c_0, c_0, 64 - 38", "c_0, c_0, 64 - 37", WRONG, ANY, 64),
    ("square", "limbs_mul", BLOCK, *NOT_DOUBLED, WRONG, "r, a, a", 64),
    ("middle", "limbs_mul", MASKED, "add   carry, carry, spare", "", WRONG, ANY, 192),
    ("quarter", "rv32_mul128", QUARTERS, "add   carry, carry, t_carry", "", WRONG, ANY, 128),
)

# The sample has no build with loops in its products.
LOOPS = faults("cortex-m4-small", ("short", "p256_mul", ROLLED, "ND, #32", "ND, #24", WRONG))


def uniform_inputs(tops, seed):
    generator = random.Random(seed)
    return [generator.randint(0, top) for top in tops]


def claim_of(build, kernel, bits=0):
    ending = f"{bits} bits" * (bits > 0) + f": mcv_{kernel}"
    return next(claim for claim in kernel_claims.claims(build) if claim.subject.endswith(ending))


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        *AVR,
        *MSP430,
        *CORTEX_M4,
        *CORTEX_M0,
        *RV32,
        *(pytest.param(*loop.values, id=loop.id, marks=pytest.mark.full) for loop in LOOPS),
    ],
)
def test_fault_is_refused(planted_build, monkeypatch, name, fault):
    if fault.message == RARELY_WRONG:  # the prover's own samples are extreme enough to show these
        monkeypatch.setattr(translation, "sample_inputs", uniform_inputs)
    build = planted_build(name, fault.file, fault.old, fault.new)
    with pytest.raises(NotProvedError) as refusal:
        claim_of(build, fault.kernel, fault.bits).prove()
    assert re.match(
        rf"as mcv_{fault.kernel}\({fault.arguments}\), {fault.message}", str(refusal.value)
    )


@pytest.mark.full
@pytest.mark.parametrize("name", ["cortex-m0", "rv32ec"])
def test_the_sample_proves_each_product_that_it_relies_on(real_build, name):
    sample = [claim for claim in kernel_claims.claims(real_build(name)) if claim.in_sample]
    reports = " ".join(claim.prove() for claim in sample)
    given = {
        f"{bits}: {function}" for function, bits in re.findall(r"(\w+) on (\d+ bits)", reports)
    }
    assert given
    assert given <= {claim.subject for claim in sample}


def test_a_solver_out_of_work_fails(real_build, monkeypatch):
    claim = claim_of(real_build("cortex-m4"), "p256_add")
    monkeypatch.setattr(lemmas, "is_within", lambda *_: False)  # leaves all to the solver
    congruence.prove_zero.cache_clear()
    assert claim.prove()
    congruence.prove_zero.cache_clear()
    monkeypatch.setattr(solver, "WORK", 0)
    with pytest.raises(NotProvedError, match="the result is not proved right"):
        claim.prove()
