"""On AVR, the library reads its constants wherever in flash the linker puts them."""

from dataclasses import dataclass, replace
from pathlib import Path

from boards import (
    BUILD,
    PROGRAMS,
    ROOT,
    Board,
    Word,
    avr,
    board_named,
    built_library,
    caught,
    require,
    run,
    symbols,
    with_fault,
)
from builds import EVERY_TEST, self_testing

BANK = 0x10000
CHECK_SCRIPT = ROOT / "asm/avr/avr_one_bank.ld"
WRONG_ANSWER = "FAILED at line"


def text_at(address: int) -> str:
    return f"-Wl,--section-start=.text={address:#x}"


def part_named(name: str) -> Board:
    """Also two that the simulator lacks: one with RAMPD, and one with only the plain elpm."""
    board = board_named(name)
    if name.startswith("atxmega128a1-"):
        return replace(board, emulator=(BUILD / "tests/users/run_xmega",))
    if name.startswith("atmega103-"):
        linker = (*board.linker, "-Wl,--section-start=.data=0x800100")
        return replace(board, linker=linker, emulator=avr("atmega128", "gcc").emulator)
    return board


def constants(firmware: Path) -> dict[str, range]:
    """The addresses of each of the library's."""
    where = symbols(firmware)
    rows = map(str.split, run("llvm-nm-19", "-P", "--defined-only", firmware).decode().splitlines())
    found = {row[0]: range(int(row[2], 16), int(row[2], 16) + int(row[3], 16)) for row in rows}
    first, end = where["__vectors"], where["__trampolines_start"]
    return {name: place for name, place in found.items() if place and first < place.start < end}


@dataclass(frozen=True)
class Program:
    """One self-test, compiled once and linked at any address."""

    board: Board
    objects: list[Word]

    @staticmethod
    def of(board: Board, library: list[Path], test: str) -> "Program":
        main = board.compile([PROGRAMS / "one_self_test.c"], f"-DTEST=mcv_test_{test}")
        return Program(board, [*main, *board.support_objects(), *library])

    def link(self, *words: Word) -> Path:
        return self.board.link(*self.objects, *words)

    def run_across(self, name: str, address: int) -> None:
        """A bank starts in the constant, at what is this address when .text starts at 0."""
        firmware = self.link(text_at(BANK - address // 2 * 2))
        place = constants(firmware)[name]
        print(f"{name}: {BANK - place.start} of {len(place)} bytes are below", flush=True)
        require(place.start - 1 <= BANK <= place.stop, f"the boundary misses {name}")
        self.board.run(firmware)

    def sweep(self, eighths: str, known: set[str]) -> None:
        """Cuts each constant that is not known yet after so many eighths, and a limb more so as to
        cut an entry too. 0 puts it at the very start of the bank."""
        fresh = {name: place for name, place in constants(self.link()).items() if name not in known}
        require(fresh, "there is no constant to cut")
        for name, place in fresh.items():
            for eighth in map(int, eighths.split(",")):
                offset = min(len(place) * eighth // 8 + 2, len(place)) if eighth else 0
                self.run_across(name, place.start + offset)
        known.update(fresh)


def sweep(board: Board, library: list[Path], tests: str, eighths: str) -> None:
    known: set[str] = set()
    for test in tests.split(","):
        Program.of(board, library, test).sweep(eighths, known)


def crossing(image: str, tests: str, eighths: str) -> None:
    """A multiple of 64 KB may fall in any constant."""
    sweep(board_named("atmega128-gcc"), built_library(image), tests, eighths)


def crossing_faults() -> None:
    """The sweep notices each reader that stays in its bank."""
    board, library = board_named("atmega128-gcc").using("-Os"), built_library("avr-gcc-Os-default")

    def run_cut(objects: list[Path], test: str, name: str, offset: int) -> None:
        program = Program.of(board, objects, test)
        program.run_across(name, constants(program.link())[name].start + offset)

    # The C's reader also fetches pointers to functions, so with its fault the program may crash.
    for cut, symptom, *fault in (
        (("sha256", "initial_chain", 0), "run_avr ended", "lib/port/flash.c", '"adc %0, r1"', '""'),
        (
            ("secp160r1", "secp160r1_base", 722),
            WRONG_ANSWER,
            *("asm/avr/avr_select.S", "    FLASH_CARRY\n", ""),
        ),
    ):
        run_cut(library, *cut)
        with caught(symptom):
            run_cut(with_fault(board, library, *fault), *cut)


def crossing_built(part: str, tests: str, eighths: str, *user_flags: str) -> None:
    """The same with other parts, compilers and flags."""
    board = part_named(part).using("-Os", *user_flags)
    sweep(board, board.library(), tests, eighths)


def crossing_drop_in(tests: str, *user_flags: str) -> None:
    board = board_named("atmega128-gcc").using("-Os", *user_flags)
    run("python3", ROOT / "tools/bundle", ".")
    sweep(board, board.compile(sorted(Path("drop-in").glob("*.[cS]"))), tests, "3")


def xmega(compiler: str, tests: str) -> None:
    """With RAMPD, no reader leaves its bank selected for RAM."""
    board = part_named(f"atxmega128a1-{compiler}").using("-Os")
    library = board.library()
    for test in tests.split(","):
        board.run(Program.of(board, library, test).link(text_at(BANK)))
    sweep(board, library, "sha256", "3")

    faulty = with_fault(board, library, "asm/avr/avr_sha256.S", "1:  FLASH_DONE count", "1:")
    with caught("with RAMPZ set"):
        board.run(Program.of(board, faulty, "sha256").link(text_at(BANK)))


def own_script() -> None:
    """A script may order the constants as it likes. avr_one_bank.ld refuses only one that parts
    them, and links nothing more from an archive."""
    board = board_named("atmega128-gcc")
    run("avr-ar", "rcs", "library.a", *built_library("avr-gcc-Os-default"))
    program = Program.of(board, [Path("library.a")], "sha256")
    for start in (0, BANK - 0x100, BANK):
        plain = constants(program.link(text_at(start)))
        checked = program.link(text_at(start), CHECK_SCRIPT)
        require(constants(checked) == plain, "the check changes the program")
        board.run(checked)

    def script(address: int, gap: int) -> str:
        sections = f"*(SORT(.progmem.gcc_mcv.*)) . += {gap}; *(.progmem.gcc*)"
        text = f"SECTIONS {{ .constants {address} : {{ {sections} }} }} INSERT AFTER .text;"
        Path("own.ld").write_text(text)
        return "-Wl,-T,own.ld"

    run_flat(board, program.link(script(BANK - 0x80, 0), CHECK_SCRIPT))
    with caught("too far apart"):
        program.link(script(0x8000, BANK), CHECK_SCRIPT)


def run_flat(board: Board, firmware: Path) -> None:
    """The simulator loads only .text and .data, so this makes one .text of all the flash."""
    run("avr-objcopy", "-O", "binary", "-j.text", "-j.data", "-j.constants", firmware, "flash.bin")
    rename = "--rename-section=.data=.text,alloc,load,readonly,code,contents"
    run("avr-objcopy", "-I", "binary", "-O", "elf32-avr", rename, "flash.bin", "flat.elf")
    board.run(Path("flat.elf"))


def far_flash(compiler: str, *user_flags: str) -> None:
    board = avr("atmega2560", compiler).using("-Os", *user_flags)
    library = board.library()
    # Clang cannot build the one-shot calls of GCM and CCM for this part: see docs/vendoring.md.
    readers = "sha256,secp160r1" if compiler == "clang" else "sha256,secp160r1,aes_gcm"

    # 128 KB of code between the caller and the library, and 64 KB of the user's own tables.
    filler = board.compile([PROGRAMS / "filler.S"])
    firmware = self_testing(board, library, readers, "-Wl,-u,filler,-u,tables", *filler)
    where = symbols(firmware)
    require(where["mcv_sha256_compress"] - where["main"] > 0x20000, "the library is near")
    board.run(firmware)

    bootloader = text_at(3 * BANK)
    firmware = self_testing(board, library, readers, bootloader, CHECK_SCRIPT)
    require(symbols(firmware)["mcv_secp160r1"] > 3 * BANK, "the constants are near")
    board.run(firmware)
    board.run(self_testing(board, library, "sha256", text_at(3 * BANK - 0x200), CHECK_SCRIPT))

    # All the constants fit the window at once. SHA-256's are the last.
    every = [f"-Wl,-u,mcv_test_{test}" for test in EVERY_TEST if not test.startswith("aes_")]
    firmware = self_testing(
        board, library, "sha256", *every, "-Wl,-u,padding", *filler, CHECK_SCRIPT
    )
    require(symbols(firmware)["mcv_sha256_round_constants"] > 0x13000, "few constants are linked")
    board.run(firmware)

    near = with_fault(board, library, "lib/port/flash.c", "(uint32_t)bank << 16 | ", "")
    with caught("run_avr ended"):
        board.run(self_testing(board, near, "sha256", bootloader))


def sorted_sections() -> None:
    """Short jumps on AVR still reach when the linker sorts all of the library's sections."""
    board = board_named("atmega128-gcc")
    tests, sort = "sha256,p256,opf160_mont", "-Wl,--sort-section=name,--no-gc-sections"
    library = built_library("avr-gcc-Os-small")
    board.run(self_testing(board, library, tests, sort))

    fault = ("asm/avr/avr_inverse.S", ", mcv_inverse_batch\n", ", z\n")
    faulty = with_fault(board.using("-DMCV_SMALL"), library, *fault)
    with caught("relocation truncated"):
        self_testing(board, faulty, tests, sort)
