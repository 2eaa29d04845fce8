"""Compilers and device headers that the tests cannot run, each known by the macros that it sets."""

import subprocess
from pathlib import Path

from boards import ROOT, Board, Word, board_named, caught, planted, require, run
from options import C_SOURCES, STRICT, without_options
from ways_in import bundle, instructions

DEVICE = f"-I{ROOT}/tests/image/msp430_device"
FR5969 = (DEVICE, "-D__MSP430FR5969__")


def conventions() -> None:
    """Assembly is on only for a compiler whose calling convention it follows."""
    folder = bundle() / "drop-in"
    c, assembly = folder / "motecurve.c", folder / "motecurve_asm.S"

    def require_c(board: Board, *macros: str) -> None:
        text = run(*board.compiler, *macros, "-E", "-P", assembly)
        require(b"mcv_sha256_compress" not in text, f"{macros} gets the assembly")

    avr, msp430 = board_named("atmega128-gcc"), board_named("mpy32-clang")
    xc8 = "-D__AVR_CONST_DATA_IN_PROGMEM__"
    for macro in ("-D__MSPGCC__", "-D__TI_COMPILER_VERSION__", "-D__ICC430__", "-U__GNUC__"):
        require_c(msp430, macro)
    require_c(msp430, "-D__MSP430X_LARGE__")
    for macro in (xc8, "-D__ICCAVR__", "-U__GNUC__"):
        require_c(avr, macro)
    require_c(board_named("attiny10-gcc"))
    for source in (c, assembly):
        with caught("without -mint8"):
            avr.compile([source], "-mint8", "-E")

    # mspgcc has no __has_include, and its C still uses the multiplier. TI's compiler cannot.
    plain = without_options("mpy32-clang")
    mspgcc = ("-D__MSPGCC__", "-U__has_include", "-w", *FR5969)
    require(b'"dint' in run(*plain.compiler, *mspgcc, "-E", c), "mspgcc has no multiplier")
    text = run(*msp430.compiler, "-D__TI_COMPILER_VERSION__", "-E", c)
    require(b"__asm__" not in text, "TI's compiler gets GNU's inline assembly")

    for board, *macros in (
        (msp430,),
        (avr,),
        (avr, xc8, "-D__AVR_PROGMEM_IN_DATA_ADDRESS_SPACE__"),
    ):
        with caught("gets the assembly"):
            require_c(board, *macros)


def device_headers() -> None:
    """With the headers of any year, the assembly is what it is with the multiplier named."""
    flat = bundle() / "drop-in/motecurve_asm.S"
    expected = instructions(board_named("mpy32-clang").compile([flat]))
    require(expected, "there is no assembly")
    board = without_options("mpy32-clang").using(*FR5969, *STRICT)

    def check(source: Path, year: int) -> None:
        # GNU as refuses such a line, but clang drops it without a word.
        text = run(*board.compiler, *board.flags, f"-DYEAR={year}", "-E", "-P", source)
        require(b"sfr_" not in text, f"the headers of {year} leave a declaration")
        found = instructions(board.compile([source], f"-DYEAR={year}"))
        require(found == expected, f"the headers of {year} give other code")
        board.compile(C_SOURCES[:1], f"-DYEAR={year}")

    for year in (2012, 2016, 2020):
        check(flat, year)
    with caught("leave a declaration"):
        check(planted(flat, "#define sfr_w(x)\n", ""), 2016)


def unknown_multiplier() -> None:
    """A build says once that it knows of no multiplier, and -Werror lets it pass."""
    clang = without_options("mpy32-clang").compiler
    gcc = ("gcc", "-D__MSP430__", "-ffreestanding")
    old_gcc = ("avr-gcc", "-U__AVR__", "-D__MSP430__", "-ffreestanding")
    options = ROOT / "lib/generated/options.c"

    def require_notes(count: int, compiler: tuple[Word, ...], *words: Word) -> None:
        terse = "-fno-caret-diagnostics" if compiler == clang else "-fno-diagnostics-show-caret"
        command = (*compiler, "-std=c99", *STRICT, terse, f"-I{ROOT}/include", "-fsyntax-only")
        done = subprocess.run((*command, *words), capture_output=True, text=True, check=False)
        require(done.returncode == 0, f"the build fails: {done.stderr}")
        said = done.stderr.count("knows of no multiplier")
        require(said == count, f"{compiler[0]} says it {said} times: {done.stderr}")

    for compiler in (clang, gcc, old_gcc):
        require_notes(1, compiler, *C_SOURCES)
        require_notes(1, compiler, options, DEVICE, "-D__MSP430XGENERIC__")
        require_notes(0, compiler, options, "-DMCV_MSP430_MPY=0")
        require_notes(0, compiler, options, DEVICE, "-D__MSP430G2553__")
        require_notes(0, compiler, options, *FR5969)
    require_notes(1, gcc, bundle() / "drop-in/motecurve.c")
    require_notes(0, clang, ROOT / "asm/msp430/msp430_select.S", ROOT / "compat/motecurve_uecc.c")

    with caught("says it 0 times"):
        require_notes(1, gcc, planted(options, "#if MCV_MSP430_MPY_IS_UNKNOWN", "#if 0"))
    with caught("the build fails"):
        require_notes(1, clang, planted(options, "#pragma message", "#warning"))
