"""No kernel can come or go unnoticed."""

import pytest

from prover import inventory
from prover.claim import NotProvedError
from prover.unproved import Row

SOURCE = "asm/avr/avr_linear.S"
HALF = "FOR_C mcv_p192_half, CALL_HALF, 0"


@pytest.mark.parametrize("name", ["mcv_p192_triple", "mcv_gf64_mul", "mcv_avr_unused"])
def test_a_new_kernel_fails(planted_build, name):
    build = planted_build("avr", SOURCE, HALF, f"{HALF}\nFOR_C {name}, CALL_HALF, 0")
    with pytest.raises(NotProvedError, match=f"neither proved nor listed in .*: {name}$"):
        inventory.check_build(build)


def test_a_new_kernel_in_c_fails(planted_build):
    kernel = "void mcv_p192_triple(void) {}\n#include"
    build = planted_build("avr", "lib/field/field_p192.c", "#include", kernel)
    with pytest.raises(NotProvedError, match=r"neither proved nor listed in .*: mcv_p192_triple$"):
        inventory.check_build(build)


def test_a_renamed_kernel_fails(planted_build):
    build = planted_build("avr", SOURCE, "FOR_C mcv_p192_sub", "FOR_C mcv_p192_minus")
    with pytest.raises(NotProvedError, match="it has no mcv_p192_sub"):
        inventory.check_build(build)


def test_a_stale_row_fails(real_build):
    rows = [Row("p192_{mul,gone} sha256_compress", "Planted.")]
    with pytest.raises(NotProvedError, match=r"proved or gone: mcv_p192_gone, mcv_p192_mul$"):
        inventory.check_rows([real_build("avr")], rows)
