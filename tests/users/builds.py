"""The library holds under users' flags, parts and memory maps."""

import re
from pathlib import Path

from boards import (
    HOST_IMAGE,
    PROGRAMS,
    ROOT,
    Board,
    Word,
    avr,
    board_named,
    built_library,
    caught,
    host,
    planted,
    require,
    run,
    symbols,
    with_fault,
)
from manual import WARNINGS

HEADER = ROOT / "include/motecurve/self_test.h"
EVERY_TEST = sorted(set(re.findall(r"mcv_test_(\w+)", HEADER.read_text())))


def self_testing(board: Board, library: list[Path], tests: str, *link: Word) -> Path:
    names = EVERY_TEST if tests == "all" else tests.split(",")
    define = "-DTESTS=" + ",".join(f"&mcv_test_{name}" for name in names)
    return board.firmware([PROGRAMS / "self_testing.c"], [*link, *library], define)


def flags(board_name: str, tests: str, *user_flags: str) -> None:
    board = board_named(board_name).using(*user_flags)
    board.run(self_testing(board, board.library(), tests))


def self_test() -> None:
    """It passes, and each of its parts notices a function that has gone wrong."""
    board = host("gcc")
    library = built_library(HOST_IMAGE)
    board.run(self_testing(board, library, "all"))
    families = {"p256": "weierstrass", "curve25519": "montgomery"}
    for test, old, new in (
        ("p256", "mcv_sign(c, work, priv, shared", "mcv_sign(c, work, shared, shared"),
        ("p256", "mcv_ecdh(c, shared, priv", "mcv_ecdh(c, shared, work"),
        ("curve25519", "mcv_xdh(curve, work, work", "mcv_xdh(curve, work, pub"),
        ("ted127", "mcv_ted127_ecdh(work, work", "mcv_ted127_ecdh(work, pub"),
        ("ed25519", "mcv_ed25519_keygen(&key, pub, work", "mcv_ed25519_keygen(&key, pub, work + 1"),
        ("aes_ccm", "const uint8_t *aad = work + 29", "const uint8_t *aad = work + 30"),
        ("aes_ccm", "key, 16, work, 40)", "key, 16, work, 39)"),
        ("aes_gcm", "const uint8_t *aad = work + 28", "const uint8_t *aad = work + 27"),
        ("sha256", "mcv_sha256(work, work, ", "mcv_sha256(work, work, -1 + "),
        ("drbg", "mcv_drbg_reseed(&d, work + 56", "mcv_drbg_reseed(&d, work + 55"),
        ("sha512", "mcv_sha384(work, work, ", "mcv_sha384(work, work, -1 + "),
    ):
        source = f"lib/self_test/self_test_{families.get(test, test)}.c"
        faulty = with_fault(board, library, source, old, new)
        with caught("FAILED at line"):
            board.run(self_testing(board, faulty, test))


def narrow_int(tests: str, *options: str) -> None:
    """No shift or signed sum overflows an int of 16 bits."""
    checks = ("-fsanitize=shift,signed-integer-overflow", "-fsanitize-trap=all")
    board = board_named("mpy32-clang").using("-O1", *checks, *options)
    library = board.library()
    for test in tests.split(","):
        board.run(self_testing(board, library, test))

    wide = planted(ROOT / "lib/self_test/self_test.c", ")~i;", ")(~i + (uint8_t)(i << 10));")
    library.remove(Path("self_test.o"))
    with caught("!"):
        board.run(self_testing(board, library + board.compile([wide]), "sha256"))


def no_multiplier(compiler: str, tests: str) -> None:
    board = board_named(f"attiny167-{compiler}").using("-Os")
    library = board.library()
    multiplies = re.compile(rb"\tf?mul(s|su)?\t")
    require(
        multiplies.search(run("avr-objdump", "-d", *built_library("avr-gcc-Os-default"))), "blind"
    )
    firmware = self_testing(board, library, tests)
    require(not multiplies.search(run("avr-objdump", "-d", *library)), "it has a multiplication")
    board.run(firmware)


def gnu_as(assembler: str) -> None:
    """It takes MSP430's assembly, and makes of it the instructions that clang does."""

    def compare(board: Board, source: Path) -> None:
        text = run(*board.compiler, f"-I{ROOT}/include", "-E", source)
        run(assembler, "-mcpu=430", "-o", "gnu.o", stdin=text)
        same = instructions(*board.compile([source])) == instructions(Path("gnu.o"))
        require(same, f"the assemblers differ over {source.name}")

    for board in (board_named("mpy16-clang"), board_named("mpy32-clang")):
        for source in board.assembly_sources():
            compare(board, source)
    Path("dropped.S").write_text(".text\nmov (2*3)(r4), r5\nret\n")  # clang omits the mov
    with caught("the assemblers differ"):
        compare(board, Path("dropped.S"))


def instructions(path: Path) -> list[str]:
    """Each with its address, but not where a jump goes: GNU as leaves that to the linker."""
    listing = run("llvm-objdump-19", "-d", "--no-show-raw-insn", path).decode()
    return [re.sub(r"\$[+-]\d+", "", line) for line in re.findall(r"^ +\w+:.*", listing, re.M)]


def avr_families(*with_c: str) -> None:
    """Every family assembles the library, and those named compile it. It claims no interrupt."""
    families = set(re.findall(r"^(\w+);@mmcu", run("avr-gcc", "-print-multi-lib").decode(), re.M))
    run("python3", ROOT / "tools/bundle", ".")
    assembly, c = Path("drop-in/motecurve_asm.S"), Path("drop-in/motecurve.c")
    for family in sorted(families - {"avrtiny"} | {"avr2"}):
        sources = [assembly, c] if family in with_c or "all" in with_c else [assembly]
        require_own_names(avr(family, "gcc").compile(sources, "-w"))
    Path("handler.c").write_text("void __vector_1(void) {}\n")
    with caught("__vector_1"):
        require_own_names(avr("avr5", "gcc").compile([Path("handler.c")]))


def require_own_names(objects: list[Path]) -> None:
    foreign = [name for name in symbols(*objects, only=["-g"]) if not name.startswith("mcv_")]
    require(not foreign, f"the library exports {foreign}")


def odd_addresses(board_name: str, image: str) -> None:
    board = board_named(board_name).using("-Os")
    program = [PROGRAMS / "odd_addresses.c"]
    for half in (0, 1):
        board.run(board.firmware(program, built_library(image), f"-DWEIERSTRASS={half}"))
    with caught("faulted" if board_name.startswith("m0") else "odd address"):
        board.run(board.firmware(program, built_library(image), "-DPLANT_WORD_ACCESS"))


def headers() -> None:
    """Each is whole by itself, in C99 and in C++, and defines only macros with the prefix."""
    for header in [*ROOT.glob("include/**/*.h"), *ROOT.glob("compat/*.h")]:
        check_header(header)
    with caught("lacks the prefix"):
        check_header(planted(HEADER, "#endif", "#define BYTES 1\n#endif"))
    with caught("C linkage"):
        check_header(planted(HEADER, 'extern "C" {', "namespace {"))


def check_header(header: Path) -> None:
    text = header.read_text()
    for macro in re.findall(r"^#define (\w+)", text, re.MULTILINE):
        require(macro.startswith(("MCV_", "uECC_")), f"{macro} lacks the prefix")
    declares = re.search(r"^(?!#|typedef)\w.*\bmcv_\w+\(", text, re.MULTILINE)
    require(not declares or 'extern "C" {' in text, f"{header.name} does not ask for C linkage")
    source = f'#include "{header}"\nint not_empty;\n'.encode()
    for language in (("gcc", "-xc", "-std=c99"), ("g++", "-xc++", "-std=c++11")):
        strict = ("-pedantic", *WARNINGS, "-fsyntax-only")
        run(*language, *strict, f"-I{ROOT}/include", "-", stdin=source)


def require_absent(board: Board, library: list[Path], roots: list[str], unwanted: str) -> None:
    Path("main.c").write_text("int main(void) { return 0; }\n")
    kept = [f"-Wl,-u,{root}" for root in roots]
    linked = symbols(board.firmware([Path("main.c")], [*kept, *library]))
    require(all(root in linked for root in roots), f"{roots} are not all linked")
    extra = [name for name in linked if re.search(unwanted, name)]
    require(not extra, f"a program of {roots} also holds {extra}")


def pay_for_use(board_name: str, image: str) -> None:
    """A program holds nothing of the curves and protocols that it does not name."""
    board, library = board_named(board_name), built_library(image)
    marks = {"secp160r1", "p192", "p224", "(?<!sec)p256", "p384", "secp256k1"}
    marks |= {"25519", "ted127", "glv", "_mont$", "aes"}
    marks |= {f"opf{bits}" for bits in (160, 192, 224, 256)}
    for test in EVERY_TEST:
        others = [mark for mark in marks if not re.search(mark, test)]
        if test == "secp256k1":  # which has the endomorphism too
            others.remove("glv")
        require_absent(board, library, ["mcv_self_test", f"mcv_test_{test}"], "|".join(others))

    signing = r"mcv_sign\b|nonce|hmac|mcv_keygen"
    require_absent(board, library, ["mcv_p256", "mcv_verify_message"], f"{signing}|ecdh|mqv|_der")
    require_absent(
        board, library, ["mcv_p256", "mcv_keygen", "mcv_ecdh"], "sha256|_sign\\b|verify|mqv"
    )
    require_absent(board, library, ["mcv_ed25519_sign", "mcv_ed25519_verify"], "sha256")
    require_absent(board, library, ["mcv_hkdf_sha256"], "limbs|field|curve")
    require_absent(board, library, ["mcv_aes_gcm_encrypt"], "field|curve|sha256|ccm|cmac|ctr_")
    require_absent(board, library, ["mcv_aes_ccm_encrypt"], "field|ghash|gf128|gcm|cmac|ctr_")
    require_absent(board, library, ["mcv_aes_cmac", "mcv_aes_ctr"], "ghash|gf128|gcm|ccm")

    # A mode over the caller's cipher knows the built-in AES by the address of one short function.
    aes = r"aes_(?!block$|stack$)|sbox"
    steps = "gcm_init gcm_encrypt gcm_tag ccm_encrypt ccm_star cmac_init cmac_final ctr_crypt"
    require_absent(board, library, [f"mcv_{step}" for step in steps.split()], aes)
    with caught("also holds"):
        require_absent(board, library, ["mcv_ccm_encrypt", "mcv_aes_init"], aes)
    with caught("also holds"):
        require_absent(board, library, ["mcv_p256", "mcv_sign"], signing)
