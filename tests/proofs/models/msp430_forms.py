"""The forms of the MSP430's instructions. The stack ends at TOP, in the middle of the window.

They are encoded here, since clang refuses some of the addressing modes.
"""

from prover.processors import msp430
from prover.processors import msp430_multiplier as multiplier

RULES = {*msp430.ONE_OPERAND, *msp430.TWO_OPERANDS} - {"reti", "dadd", ""}

# Each mode's register, its field of the instruction, and the word that follows if there is one.
REGISTER = {f"r{i}": (i, 0, None) for i in (4, 5, 15)}
CONSTANT = {
    "#0": (3, 0, None), "#1": (3, 1, None), "#2": (3, 2, None), "#-1": (3, 3, None),
    "#4": (2, 2, None), "#8": (2, 3, None), "#0x80ff": (0, 3, "0x80ff"),
}  # fmt: skip
INDEXED = {"-2(r6)": (6, 1, "-2"), "2(sp)": (1, 1, "2"), "&TOP": (2, 1, "TOP")}
INDIRECT = {"@r6": (6, 2, None), "@r6+": (6, 3, None), "@sp": (1, 2, None)}
SPECIAL = {
    "pc": (0, 0, None), "sp": (1, 0, None), "sr": (2, 0, None), "@sp+": (1, 3, None),
    "form1": (0, 1, "form1 - ."),
}  # fmt: skip
MODES = REGISTER | CONSTANT | INDEXED | INDIRECT | SPECIAL | {"r6": (6, 0, None)}


def encoded(name, *operands):
    mnemonic, _, suffix = name.partition(".")
    modes = [MODES[operand] for operand in operands]
    (register, mode, _), (target, is_indexed, _) = modes[0], modes[-1]
    if len(operands) == 1:
        code = 0x1000 | msp430.ONE_OPERAND.index(mnemonic) << 7 | register
    else:
        code = (
            4 + msp430.TWO_OPERANDS.index(mnemonic) << 12 | register << 8 | is_indexed << 7 | target
        )
    words = [hex(code | bool(suffix) << 6 | mode << 4), *(word for *_, word in modes if word)]
    return f"/* {name} {', '.join(operands)} */ " + "; ".join(f".short {word}" for word in words)


BINARY = [name + size for name in msp430.TWO_OPERANDS if name != "dadd" for size in ("", ".b")]
UNARY = ("rrc", "rrc.b", "rra", "rra.b", "swpb", "sxt")

# These may follow each other in any order.
ARITHMETIC = [
    *(encoded(name, source, "r4") for name in BINARY for source in (*REGISTER, *CONSTANT)),
    *(encoded(name, "r4", "r5") for name in BINARY),
    *(encoded(name, target) for name in UNARY for target in ("r4", "r5")),
    *("clrc", "setc", "clrz", "setn", "dint", "eint", "nop"),
]


def in_memory():
    for name in BINARY:
        for source in (*INDEXED, *INDIRECT, *SPECIAL):
            yield encoded(name, source, "r4")
        yield from (encoded(name, "r4", target) for target in INDEXED)
        for pair in (("@r6+", "-2(r6)"), ("@r6+", "r6"), ("@sp+", "2(sp)"), ("#0x80ff", "&TOP")):
            yield encoded(name, *pair)
    yield from (encoded(name, operand) for name in UNARY for operand in (*INDEXED, *INDIRECT))
    yield from (encoded("push", mode) for mode in MODES if "sp" not in mode)
    yield "mov.b r4, 1(r6); mov @r6, r5; mov.b 3(r6), r7"


def products():
    """A sum of two, with time for each to finish."""
    wait = "; nop" * 8
    for base, bits in ((0x130, 16), (0x4C0, 16), (0x4C0, 32)):
        if bits == 16:
            plain, adding, second, results = ["MPY"], ["MAC"], ["OP2"], [0x0A, 0x0C]
        else:
            plain, adding = ["MPY32L", "MPY32H"], ["MAC32L", "MAC32H"]
            second, results = ["OP2L", "OP2H"], [0x24, 0x26, 0x28, 0x2A]

        def give(names, first, base=base):
            offsets = enumerate((getattr(multiplier, name) for name in names), first)
            return "; ".join(f"mov r{i}, &{base + offset}" for i, offset in offsets) + wait

        take = "; ".join(f"mov &{base + at}, r{11 + i}" for i, at in enumerate([*results, 0x0E]))
        product = f"dint; nop; {give(plain + second, 4)}"
        yield f"{product}; {take}"
        yield f"{product}; {give(second, 8)}; {take}"
        yield f"{product}; {give(adding + second, 7)}; {take}"
        yield f"{product}; mov r15, &{base + results[-1]}; {give(adding + second, 7)}; {take}"


JUMPS = ("jne", "jeq", "jnc", "jc", "jn", "jge", "jl", "jmp")
OTHERS = [
    *(f"mov #TOP, r6; {form}" for form in in_memory()),
    *products(),
    *(f"{name} {target}" for name in JUMPS for target in ("1b", "2f; inv r4; 2:")),
    *("mov #form1, r5; br r5", "mov #form1, r5; call r5", "call #form1", "push #form1; ret"),
    "mov #form1, &TOP; call &TOP",
    *("sub #4, r1", "add #2, r1", "mov #0x107, r2", "mov #8, r2", "push r2; dint; inc r4; pop r2"),
]

# The front end has no rule for these, or a part would get them wrong.
REFUSED = [
    "dadd r4, r5",
    "mov &TOP + 1, r4",
    "dec r1",
    "mov #0x200, r2",
    "bis #0x10, r2",
    "add r4, r2",
    "push r1",
    encoded("swpb.b", "r4"),
    "eint; mov r4, &0x130",
    "dint; nop; mov r4, &0x4d2; mov r5, &0x4c8",
    "dint; nop; mov r4, &0x4c0; mov r5, &0x4e2",
    "dint; nop; mov r4, &0x4d0; mov r4, &0x4d2; mov r5, &0x4e0; mov &0x4e4, r6",
]
