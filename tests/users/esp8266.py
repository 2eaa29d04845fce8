"""On the ESP8266, constants stay in flash, which the library reads only in aligned words."""

from dataclasses import replace
from pathlib import Path

from boards import (
    PROGRAMS,
    ROOT,
    Board,
    caught,
    described,
    planted,
    require,
    run,
    symbols,
    table,
    with_fault,
)
from builds import EVERY_TEST

LX106 = table.BOARDS["lx106"]
FLASH = 0x10000000  # as word_reads.h has it
ARDUINO = ("-DESP8266", "-DARDUINO_ARCH_ESP8266", "-D__ets__", "-mtext-section-literals")
SECTION = ".text.mcv_flash."

# On the chip they are among the code. Here they lie apart, where word_reads.h can tell them.
SCRIPT = f"SECTIONS {{ .flash {FLASH} : {{ *({SECTION}*) }} }} INSERT AFTER .bss;"


def esp8266(*flags: str) -> Board:
    Path("flash.ld").write_text(SCRIPT)
    link = ("-nostdlib", "-Wl,--gc-sections,-T,flash.ld")
    board = described(LX106, "gcc", *link, support=["msp430/runtime.c"])
    compiler = (*board.compiler, "-ffreestanding", f"-include{PROGRAMS}/word_reads.h")
    return replace(board, compiler=compiler, flags=flags)


def require_no_ram(objects: list[Path]) -> None:
    rows = map(str.split, run(f"{LX106.binutils}size", "-A", *objects).decode().splitlines())
    sizes = [(row[0], int(row[1])) for row in rows if row and row[0].startswith(".")]
    in_ram = [
        name for name, size in sizes if size and name.startswith((".rodata", ".data", ".bss"))
    ]
    require(not in_ram, f"{in_ram} take RAM")
    require(any(size for name, size in sizes if name.startswith(SECTION)), "nothing is in flash")


def self_testing(board: Board, library: list[Path], tests: list[str]) -> Path:
    define = "-DTESTS=" + ",".join(f"&mcv_test_{name}" for name in tests)
    return board.firmware([PROGRAMS / "esp8266.c"], [*library, "-lgcc"], define)


def check(board: Board, library: list[Path]) -> None:
    board.run(self_testing(board, library, EVERY_TEST))
    where = symbols(self_testing(board, library, ["p256"]))
    require(where["mcv_p256"] >= FLASH, "the curve is not in flash")
    require("mcv_p192" not in where, "a curve that is not named is linked")


def constants(*user_flags: str) -> None:
    board = esp8266(*user_flags)
    library = board.library()
    require_no_ram(library)
    check(board, library)

    in_ram = planted(ROOT / "lib/hash/sha256.c", " MCV_FLASH(mcv_sha256_initial_chain)", "")
    with caught("take RAM"):
        require_no_ram(board.compile([in_ram]))

    word = "mcv_flash_rest_of_word((const uint8_t *)source + i)"
    for signal, kind in (("Illegal instruction", "uint8_t"), ("Bus error", "uint32_t")):
        read = f"*(const volatile {kind} *)((uintptr_t)source + i)"
        faulty = with_fault(board, library, "lib/port/flash.c", word, read)
        with caught(signal):
            board.run(self_testing(board, faulty, ["sha256"]))


def drop_in(*user_flags: str) -> None:
    """As Arduino builds it: one file, from which the linker still drops each unused constant."""
    board = esp8266(*ARDUINO, *user_flags)
    run("python3", ROOT / "tools/bundle", ".")
    library = board.compile(sorted(Path("drop-in").glob("*.c")))
    require_no_ram(library)
    check(board, library)
