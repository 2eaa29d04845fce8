"""The forms of the AVR's instructions. The stack ends at TOP, in the middle of the window."""

from prover.processors import avr

RULES = {
    *avr.BINARY, *avr.UNARY, *avr.ON_PAIR_OR_BIT, *avr.TRANSFERS, *avr.CONTROL,
    *avr.IMMEDIATE_FORMS, *avr.BRANCHES, *avr.FLAG_SETTERS,
}  # fmt: skip

# These may follow each other in any order.
ARITHMETIC = [
    *(f"{name} {pair}" for name in avr.BINARY for pair in ("r24, r25", "r25, r0", "r24, r24")),
    *(f"{name} r25, {k}" for name in avr.IMMEDIATE_FORMS for k in (0, 1, 0x0F, 0x80, 0xA5, 0xFF)),
    *(f"{name} r{d}" for name in avr.UNARY for d in (24, 25)),
    *(f"{name} r24, {k}" for name in ("adiw", "sbiw") for k in (0, 1, 63)),
    *(f"{name} r24, {k}" for name in ("bst", "bld") for k in (0, 3, 7)),
    *avr.FLAG_SETTERS,
    "movw r24, r0",
]


def point(pointer, address):
    lower = {"X": 26, "Y": 28, "Z": 30}[pointer]
    return f"ldi r{lower}, lo8({address}); ldi r{lower + 1}, hi8({address})"


def transfers():
    steps = [
        (p, f"TOP{near}", at) for p in "XYZ" for near in ("", "-1") for at in (p, f"{p}+", f"-{p}")
    ]
    for pointer, address, at in steps:
        yield f"{point(pointer, address)}; ld r5, {at}"
        yield f"{point(pointer, address)}; st {at}, r5"
    for pointer in "YZ":
        for offset in (1, 63):
            yield f"{point(pointer, f'TOP-{offset}')}; ldd r30, {pointer}+{offset}"
            yield f"{point(pointer, f'TOP-{offset}')}; std {pointer}+{offset}, r28"
    for load in ("elpm", "elpm r5, Z", "elpm r5, Z+"):
        yield f"ldi r16, 0; out 0x3b, r16; {point('Z', 'form1')}; {load}; elpm r6, Z"


OTHERS = [
    *transfers(),
    *("push r5", "pop r5", "push r5; pop r6", "nop"),
    *(
        "in r5, 0x3d",
        "in r5, 0x3e",
        "in r5, 0x3f",
        "out 0x3f, r5",
        "in r5, 0x3f; cli; out 0x3f, r5",
    ),
    f"{point('Y', 'TOP-13')}; out 0x3e, r29; out 0x3d, r28; push r5",
    *(f"{name} {target}" for name in avr.BRANCHES for target in (".-4", ".+4")),
    *(
        f"{name} {target}"
        for name in ("jmp", "rjmp", "call", "rcall")
        for target in ("form1", "last")
    ),
    *(f"{point('Z', 'pm(form1)')}; {name}" for name in ("ijmp", "icall")),
    f"{point('Z', 'pm(form9)')}; push r30; push r31; ret",
    *(
        f"{skip}; {skipped}"
        for skip in ("cpse r4, r5", "cpse r4, r4", "sbrc r4, 0", "sbrs r4, 7")
        for skipped in ("com r6", "jmp form1")
    ),
]

# The manual leaves these undefined, or the front end has no rule for them.
REFUSED = [
    f"{point('X', 'TOP')}; .word 0x91ad",  # ld r26, X+
    f"{point('Y', 'TOP-13')}; out 0x3e, r29; push r5",
    "muls r16, r17",
    "in r5, 0x10",
    "out 0x10, r5",
]
