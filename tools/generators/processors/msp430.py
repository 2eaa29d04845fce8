"""The row of table.py for MSP430."""

from .columns import ALWAYS, Claim, Default, Fact, Kernels, Note, Override, Processor, Refusal
from .options import FAST

MPY16, MPY32 = "defined(__MSP430_HAS_MPY__)", "defined(__MSP430_HAS_MPY32__)"
MULTIPLIER = "MCV_MSP430_MPY != 0"

MSP430 = Processor(
    folder="msp430",
    facts=[
        Fact(
            "MCV_MSP430_GNU",
            "defined(__MSP430__) && MCV_GNU_C",
            "Without GNU's inline assembly, C cannot use the multiplier.",
        ),
        Fact(
            "MCV_MSP430_MPY_IS_UNKNOWN",
            f"MCV_MSP430_GNU && !defined(MCV_MSP430_MPY) && !defined(GIE) && !{MPY16} && !{MPY32}",
            """lib/port/msp430_device.h has read the part's header, if there is one. Every part's
            defines GIE. Without one, nothing has said that there is no multiplier.""",
        ),
        Default(
            "MCV_MSP430_MPY",
            {MPY32: "32", MPY16: "16", ALWAYS: "0"},
            "The width of the multiplier's operands, or 0 for none.",
        ),
        Default(
            "MCV_MSP430_MPY_BASE",
            {
                "defined(__MSP430_BASEADDRESS_MPY32__)": "__MSP430_BASEADDRESS_MPY32__",
                f"{MPY32} || {MPY16}": "0x130",
            },
            """The address of its first register. A device header names it only where it is not
            0x130.""",
        ),
        Refusal(
            (MULTIPLIER, "!defined(MCV_MSP430_MPY_BASE)"),
            "MCV_MSP430_MPY needs MCV_MSP430_MPY_BASE: 0x130 on the older families, else 0x4c0.",
        ),
        Refusal(
            (MULTIPLIER, "MCV_MSP430_MPY != 16 && MCV_MSP430_MPY != 32"),
            "MCV_MSP430_MPY must be 0, 16 or 32.",
        ),
        Override(
            "MCV_MSP430_MPY",
            "!MCV_MSP430_GNU",
            "0",
            "From here on it is the multiplier that the library uses.",
        ),
    ],
    when="MCV_MSP430_GNU && !defined(__MSPGCC__) && !defined(__MSP430X_LARGE__)",
    why="""The assembly has 16-bit pointers and return addresses, so the large memory model gets the
    C. It takes arguments from r12 up, and mspgcc, which passes them from r15 down, gets the C
    too.""",
    limb_bits=16,
    kernels=[
        Kernels("SELECT SHA256 SHA512 GHASH AES"),
        Kernels("LIMBS INVERSE FP127 OPF", MULTIPLIER),
        Kernels("SECP160R1 P192 P256 CURVE25519 OPF160 OPF192 OPF224 OPF256", (MULTIPLIER, FAST)),
        Kernels("P224 P384 SECP256K1", (MULTIPLIER, FAST)),
        Kernels("CURVE25519_STEP TED127_POINTS TED127_PSI", (MULTIPLIER, FAST)),
    ],
    claims=[
        Claim(
            "MCV_MSP430_MPY",
            "defined(__MSP430__) && !defined(MCV_MSP430_MPY_IS_CLAIMED)",
            {"MCV_MSP430_MPY == 32": "32", "MCV_MSP430_MPY == 16": "16", ALWAYS: "0"},
            "What the device header said, or the lack of one.",
        ),
        Claim(
            "MCV_MSP430_MPY_BASE",
            (MULTIPLIER, "!defined(MCV_MSP430_MPY_BASE_IS_CLAIMED)"),
            {"MCV_MSP430_MPY_BASE == 0x130": "0x130", ALWAYS: "0x4c0"},
        ),
    ],
    notes=[
        Note(
            "MCV_MSP430_MPY_IS_UNKNOWN",
            """motecurve knows of no multiplier on this MSP430, and without one is up to 29 times
            slower. Set MCV_MSP430_MPY to 16 or 32 and MCV_MSP430_MPY_BASE, or let the compiler find
            your part's <msp430.h>. If it has none, set MCV_MSP430_MPY=0.""",
        )
    ],
)
