"""What is analysed: for each driver, the files that it needs and the macros that it takes."""

from pathlib import Path

from generators.curves.families import AnyCurve, Montgomery, Weierstrass, object_file

from .builds import Build
from .eva import Analysis
from .frama_c import Program
from .wp import Proof

NUMBERS = ("port/*.c", "bignum/*.c")
FIELDS = (*NUMBERS, "field/*.c", "opf/opf_rolled.c")
TED127 = (*NUMBERS, "ted127/fp127*.c", "generated/ted127_constants.c")
DRIVER = (*NUMBERS, "field/field.c", "job/*.c")
DECODERS = (*DRIVER, "weierstrass/curve.c", "protocol/decode.c")
DER = (*DECODERS, "protocol/der.c")
SEC1 = (*DECODERS, "weierstrass/*_root.c", "protocol/keys.c", "protocol/sec1.c")
KEYS = (*DER, "protocol/[!dn]*.c")  # all but the nonces and the DRBG, which share static names
XDH = (*DRIVER, "montgomery/*.c", "edwards/*.c", "protocol/xdh.c", "protocol/seed.c")
BLINDING = ("blinding/*.c",)
ED25519 = (*DRIVER, "ed25519/*.c", "edwards/edwards_point.c", "generated/ed25519_constants.c")
KEY_DER = ("protocol/der_key.c", "protocol/der_key_refusal.c")

LATER_STAGES = ("mcv_complete", "mcv_pad_scalars")  # see drivers/first_stage.h

# What drivers/keys.c leaves out, besides the later stages.
ARITHMETIC = ("mcv_multiply_base", "mcv_multiply_point", "mcv_scale_scalar", "mcv_start_addition")


def curve_program(
    root: Path, build: Build, curve: AnyCurve, driver: str, library: tuple[str, ...], *macros: str
) -> Program:
    macros += (f"CURVE=mcv_{curve.name}", f"FIELD_BYTES={curve.field_bytes}")
    if isinstance(curve, Weierstrass):
        macros += (f"SCALAR_BYTES={curve.scalar_bytes}",)
    return Program(root, build, (*library, object_file(curve)), driver, macros)


def field(root: Path, build: Build, curve: AnyCurve) -> Analysis:
    prefix = f"mcv_{curve.field}"
    is_montgomery = isinstance(curve, Montgomery)
    kernels = (
        f"HALVE={f'{prefix}_half' if curve.is_opf or not is_montgomery else 'NULL'}",
        f"MUL_SMALL={f'{prefix}_mul_small' if curve.is_opf else 'NULL'}",
        f"MUL_A24={'CURVE.mul_a24' if is_montgomery else 'NULL'}",
    )
    return Analysis(curve_program(root, build, curve, "field.c", FIELDS, *kernels))


def fp127(root: Path, build: Build) -> Analysis:
    return Analysis(Program(root, build, TED127, "fp127.c"))


def product(root: Path, build: Build) -> Analysis:
    return Analysis(Program(root, build, (), "product.c"))


def run_time_opf(root: Path, build: Build, bits: int) -> Analysis:
    return Analysis(Program(root, build, (*NUMBERS, "opf/*.c"), "opf.c", (f"OPF_BITS={bits}",)))


def sec1(root: Path, build: Build, curve: Weierstrass) -> Analysis:
    return Analysis(curve_program(root, build, curve, "sec1.c", SEC1))


def der_reader(root: Path, build: Build) -> Proof:
    program = Program(root, build, ("protocol/der.c",), "der_contracts.h")
    return Proof(program, ("read_integer", "read_sequence"))


def der(root: Path, build: Build, curve: Weierstrass) -> Analysis:
    program = curve_program(root, build, curve, "der.c", DER)
    return Analysis(program, replaced=("write_integer",), left_to_wp="read_sequence")


def der_integer(root: Path, build: Build, curve: Weierstrass) -> Analysis:
    return Analysis(curve_program(root, build, curve, "der_integer.c", DER))


def keys(root: Path, build: Build, curve: Weierstrass) -> Analysis:
    library = (*KEYS, *BLINDING, f"protocol/nonce_{curve.hash}.c")
    program = curve_program(root, build, curve, "keys.c", library)
    replaced = (*LATER_STAGES, *ARITHMETIC, "mcv_find_nonce")
    return Analysis(program, replaced, merged=("mcv_mod_reduce_bytes",))


def xdh(root: Path, build: Build, curve: Montgomery) -> Analysis:
    program = curve_program(root, build, curve, "xdh.c", (*XDH, *BLINDING))
    return Analysis(program, (*LATER_STAGES, "mcv_start_point_order", "mcv_finish_point_order"))


def ted127(root: Path, build: Build) -> Analysis:
    library = (*TED127, "ted127/ted127*.c")
    return Analysis(Program(root, build, library, "ted127.c"))


def ed25519(root: Path, build: Build) -> Analysis:
    program = Program(root, build, ED25519, "ed25519.c")
    return Analysis(program, replaced=("mcv_ed25519_sliding_sum_var",))


def key_refusal(root: Path, build: Build) -> Proof:
    program = Program(root, build, ("protocol/der_key_refusal.c",), "key_der_contracts.h")
    elements = ("element_end", "contents_of", "tagged_end", "oid_end")
    return Proof(program, (*elements, "is_ours", "why_not_algorithm", "mcv_why_not_key"))


def key_analysis(program: Program, replaced: tuple[str, ...] = ()) -> Analysis:
    merged = ("element_end", "oid_end", "is_ours", "why_not_algorithm", "mcv_why_not_key")
    return Analysis(program, replaced, merged, left_to_wp="mcv_why_not_key")


def key_der(root: Path, build: Build, curve: AnyCurve) -> Analysis:
    """A curve over an Optimal Prime Field has no name, so no point of it is read."""
    best = ("BEST_STATUS=MCV_ERR_CURVE",) if curve.is_opf else ()
    if isinstance(curve, Montgomery):
        x25519 = (*XDH, *KEY_DER, "protocol/der_key_x25519.c")
        return key_analysis(curve_program(root, build, curve, "key_der.c", x25519, *best))
    library = (*DECODERS, *KEY_DER, "protocol/der_key_weierstrass.c")
    replaced = ("mcv_check_public_key", *(() if curve.is_opf else ("mcv_point_from_sec1",)))
    return key_analysis(curve_program(root, build, curve, "key_der.c", library, *best), replaced)


def ed25519_key_der(root: Path, build: Build) -> Analysis:
    library = (*ED25519, *KEY_DER)
    return key_analysis(Program(root, build, library, "key_der.c"))


def status_name(root: Path, build: Build) -> Analysis:
    library = ("port/*.c", "protocol/status_name.c")
    return Analysis(Program(root, build, library, "status_name.c"))
