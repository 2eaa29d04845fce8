"""The prover of formulas refuses faults in their assembly, and says where each one is."""

import re

import pytest

from prover import formulas
from prover.claim import NotProvedError

NOT_THE_LAW = r"is not what the law gives\n.* = 0x"
WRONG = r"the result is wrong\n"


def fault(name, build, curve, file, old, new, message, is_slow=False):
    marks = [pytest.mark.full] * is_slow
    return pytest.param(build, curve, (f"asm/{file}", old, new), message, id=name, marks=marks)


FAULTS = [
    fault(
        "wrong operand", "cortex-m4", "p256", "armv7m/armv7m_points.inc",
        "TIMES  QY", "TIMES  QX",
        rf"mcv_p256_point_add, for element 0 .*p256_acc_sub_twice.*{NOT_THE_LAW}",
    ),
    fault(
        "missing subtraction", "cortex-m4", "p192", "armv7m/armv7m_points.inc",
        "    MINUS  Y\n    KEEP   Y /*", "    KEEP   Y /*",
        rf"mcv_p192_point_double, for element 1 .*p192_acc_mul.*{NOT_THE_LAW}",
    ),
    fault(
        "result not stored", "cortex-m4", "secp160r1", "armv7m/armv7m_points.inc",
        "KEEP   Z /* Z' = Y Z", "/*",
        rf"mcv_secp160r1_point_double, for element 2 of the result, Z {NOT_THE_LAW}",
    ),
    fault(
        "half left out", "cortex-m4", "secp256k1", "armv7m/armv7m_points.inc",
        "    CALL   half\n", "",
        rf"mcv_secp256k1_point_double, for element 0 .*secp256k1_acc_sub_twice.*{NOT_THE_LAW}",
        is_slow=True,
    ),
    fault(
        "wrong element in memory", "cortex-m4", "p384", "armv7m/armv7m_wide.inc",
        "six_differences, T, U, X", "six_differences, T, T, X",
        rf"mcv_p384_point_double, for element 0 .*p384_wide_sub_twice.*{NOT_THE_LAW}",
        is_slow=True,
    ),
    fault(
        "wrong a24", "cortex-m4", "curve25519", "armv7m/armv7m_curve25519_gen.S",
        "CURVE25519_KERNELS 121666", "CURVE25519_KERNELS 121665",
        rf"mcv_curve25519_step with double_q = False, for element 1 .*{NOT_THE_LAW}",
    ),
    fault(
        "mask ignored", "cortex-m4", "curve25519", "armv7m/armv7m_ladder.inc",
        "    TAKE_IF_CHOSEN D\n", "",
        rf"mcv_curve25519_step with double_q = True, for element 0 .*{NOT_THE_LAW}",
    ),
    fault(
        "entry passed over", "cortex-m4", "curve25519", "armv7m/armv7m_edwards.inc",
        "rsb   r2, r2, #ENTRIES", "rsb   r2, r2, #ENTRIES - 1",
        rf"mcv_curve25519_edwards_add with index = 0, for element 0 .*{NOT_THE_LAW}",
    ),
    fault(
        "dropped carry", "cortex-m4", "p256", "armv7m/armv7m_p256_gen.S",
        "umaal r11, r12, r11, r9\n    sbcs  r4,", "umaal r11, r12, r11, r9\n    subs  r4,",
        rf"mcv_p256_point_double, after .*p256_acc_sub_twice.*{WRONG}.*`sbcs\S* r3, r3, sl` at",
    ),
    fault(
        "rare carry", "cortex-m4", "ted127", "armv7m/armv7m_fp127.inc",
        "    sbc   \\d3, \\d3, #0\n", "",
        r"mcv_ted_extend, .*the result is (wrong|not proved right)\n.*at ted_bare_extend",
    ),
    fault(
        "subtrahend not short", "cortex-m4", "ted127", "armv7m/armv7m_ted127.inc",
        "FP2_BUTTERFLY TED_F, TED_G, TED_TMP", "FP2_BUTTERFLY TED_F, TED_TMP, TED_G",
        r"mcv_ted_add, for element 2 .*the result is (wrong|not proved right)\n.*at ted_bare_add",
    ),
    fault(
        "wrong constant", "cortex-m4", "ted127", "armv7m/armv7m_ted127.inc",
        "0x4d0694e5", "0x4d0694e4",
        rf"mcv_ted_apply_psi with q = 1 mod 4, for element 4 .*{NOT_THE_LAW}",
    ),
    fault(
        "store to a constant operand", "cortex-m4", "curve25519", "armv7m/armv7m_ladder.inc",
        "    TIMES  U\n", "    TIMES  U\n    KEEP   U\n",
        r"it writes outside its result and its live stack: `stm.* at mcv_curve25519_step",
    ),
    fault(
        "registers exchanged", "msp430-mpy32", "curve25519", "msp430/msp430_ladder.S",
        "POP_ALL tz, qz,", "POP_ALL qz, tz,",
        r"mcv_curve25519_step .*it returns with r7 changed: `ret`",
    ),
    fault(
        "third bit of the power", "msp430-mpy32", "ted127", "msp430/msp430_ted127.S",
        "MASK_IF 2, b", "MASK_IF 6, b",
        rf"mcv_ted_apply_psi with q = 0 mod 4, for element 4 .*{WRONG}",
    ),
    fault(
        "accumulator not flushed", "avr", "secp160r1", "avr/avr_formula.inc",
        ".macro END_FORMULA\n    FLUSH\n", ".macro END_FORMULA\n",
        rf"mcv_secp160r1_point_double, for element 1 .*{NOT_THE_LAW}",
        is_slow=True,
    ),
    fault(
        "exchange too short", "avr", "secp160r1", "avr/avr_points.S",
        "ldi  left, .Lsize / 2", "ldi  left, .Lsize / 2 - 1",
        rf"mcv_secp160r1_co_z_step with swap = True, after .*{WRONG}",
        is_slow=True,
    ),
]  # fmt: skip


def prove(build, curve):
    (claim,) = (claim for claim in formulas.claims(build) if claim.subject.startswith(f"{curve}:"))
    return claim.prove()


def test_formulas_without_a_fault_are_proved(planted_build):
    """Built as the faulty ones are, so that only their faults can be what fails them."""
    build = planted_build("cortex-m4", "asm/armv7m/armv7m_points.inc", "", "")
    assert prove(build, "p256") == "mcv_p256_point_double, mcv_p256_point_add"
    assert prove(build, "curve25519") == (
        "mcv_curve25519_step (2 cases), mcv_curve25519_edwards_double, "
        "mcv_curve25519_edwards_add (8 cases)"
    )


@pytest.mark.parametrize(("build", "curve", "change", "message"), FAULTS)
def test_a_fault_is_refused(planted_build, build, curve, change, message):
    faulty = planted_build(build, *change)
    with pytest.raises(NotProvedError, match=re.compile(message, re.DOTALL)):
        prove(faulty, curve)
