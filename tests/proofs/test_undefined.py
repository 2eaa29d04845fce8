"""Frama-C's claims must refuse faults planted in the sources, and say where they are."""

from collections.abc import Callable
from pathlib import Path

import pytest

from prover.claim import NotProvedError
from prover.undefined import SAMPLE, claims

Planter = Callable[[str, str, str], Path]

DER, SEC1, PRODUCT = "lib/protocol/der.c", "lib/protocol/sec1.c", "lib/bignum/product.h"


def prove(root: Path, build: str, subject: str) -> str:
    (claim,) = (c for c in claims(root) if (c.build, c.subject) == (build, subject))
    return claim.prove()


def refusal(root: Path, subject: str) -> str:
    with pytest.raises(NotProvedError) as error:
        prove(root, "int16-limb16", subject)
    return str(error.value)


def place(root: Path, path: str, text: str) -> str:
    """The file and line of a text, as a message gives them."""
    before, found, _ = (root / path).read_text().partition(text)
    assert found
    line = before.count("\n") + 1
    return f"{path}:{line}"


def test_overflow_that_only_a_16_bit_int_has(planted: Planter) -> None:
    root = planted(PRODUCT, "((mcv_limb)((mcv_limb)(a) * (b)))", "((mcv_limb)((a) * (b)))")
    message = refusal(root, "product")
    assert (
        f"{place(root, PRODUCT, 'mcv_byte_product(a0, b0)')}: Warning: signed overflow" in message
    )
    assert "no alarm" in prove(root, "int32-mul8", "product")


def test_off_by_one_in_the_sec1_reader(planted: Planter) -> None:
    root = planted(SEC1, "MCV_PX, in + 1)", "MCV_PX, in + 2)")
    message = refusal(root, "secp160r1.sec1")
    assert "invalid pointer creation" in message
    assert place(root, SEC1, "in + 2") in message


@pytest.mark.full
def test_off_by_one_in_the_der_reader(planted: Planter) -> None:
    root = planted(DER, "in[1] > left - HEADER_BYTES", "in[1] > left - HEADER_BYTES + 1")
    message = refusal(root, "der.reader")
    assert f"{place(root, DER, 'memcpy(value + size - len')}: not proved in read_integer" in message


@pytest.mark.full
def test_off_by_one_in_the_der_wrapper(planted: Planter) -> None:
    root = planted(DER, "w->call->a, w->call->len)", "w->call->a, w->call->len + 1)")
    message = refusal(root, "p192.der")
    assert "function read_sequence: precondition" in message
    assert place(root, DER, "w->call->len + 1") in message


@pytest.mark.full
def test_uninitialized_read_in_the_der_reader(planted: Planter) -> None:
    root = planted(DER, "size_t len = in[1];", "size_t len;")
    message = refusal(root, "p192.der")
    assert f"{place(root, DER, 'if (len > 1')}: Warning: accessing uninitialized" in message


@pytest.mark.full
def test_off_by_one_in_the_der_writer(planted: Planter) -> None:
    root = planted(DER, "memcpy(out, value, size);", "memcpy(out + 1, value, size);")
    message = refusal(root, "p192.der_integer")
    assert "valid_dest" in message
    assert place(root, DER, "memcpy(out + 1") in message


@pytest.mark.full
def test_zero_that_reaches_the_der_writer(planted: Planter) -> None:
    root = planted(DER, "    mcv_decode_signature(w, w->call->a);\n", "")
    assert place(root, DER, "*value == 0") in refusal(root, "p192.der_integer")


@pytest.mark.full
def test_index_out_of_range_in_a_field(planted: Planter) -> None:
    path = "lib/opf/opf_rolled.c"
    root = planted(path, "r[n - 1] = (mcv_limb)(r[n - 1] + top);", "r[n] = top;")
    message = refusal(root, "opf160.field")
    assert f"{place(root, path, 'r[n] = top')}: Warning: out of bounds write" in message


@pytest.mark.full
def test_output_that_a_kernel_leaves_unset(planted: Planter) -> None:
    root = planted("lib/ted127/fp127_kernels.c", "    mcv_limbs_copy(r, t, N);\n", "")
    assert "accessing uninitialized" in refusal(root, "fp127.field")


@pytest.mark.full
def test_reader_that_takes_nothing(planted: Planter) -> None:
    root = planted(SEC1, "in[0] == PREFIX_UNCOMPRESSED ?", "in[0] == 0x100 ?")
    assert "Eva never got here" in refusal(root, "secp160r1.sec1")


@pytest.mark.full
def test_function_without_a_body_under_eva(planted: Planter) -> None:
    root = planted("lib/field/field.c", "void mcv_generic_half(", "void mcv_other_half(")
    assert "mcv_generic_half" in refusal(root, "p192.field")


@pytest.mark.full
def test_function_that_wp_would_assume(planted: Planter) -> None:
    root = planted(DER, "memcpy(value + size - len, in, len);", "mcv_slow_size_product(1, 2);")
    assert "WP would assume mcv_slow_size_product" in refusal(root, "der.reader")


@pytest.mark.full
def test_the_sample_names_claims(tmp_path: Path) -> None:
    assert sum(claim.in_sample for claim in claims(tmp_path)) == len(SAMPLE)
