"""The row of table.py for AVR."""

from .columns import Fact, Kernels, Processor, Refusal
from .options import FAST, SMALL, STRICT_CT

AVR = Processor(
    folder="avr",
    facts=[
        Refusal(
            "defined(__AVR__) && defined(__SIZEOF_INT__) && __SIZEOF_INT__ < 2",
            "motecurve needs an int of 16 bits or more, as C99 does: build it without -mint8.",
        ),
        Refusal(
            "defined(__AVR__) && defined(__clang__) && __clang_major__ < 16",
            "For AVR, motecurve needs avr-gcc, or clang 16 or later.",
            """Clang 13 and 14 miscompile this library for AVR, and before 16 none tells of the
            multiplier.""",
        ),
        Fact(
            "MCV_AVR_GCC_CALLS",
            (
                "MCV_GNU_C",
                "!defined(__AVR_CONST_DATA_IN_PROGMEM__) || "
                "defined(__AVR_PROGMEM_IN_DATA_ADDRESS_SPACE__)",
            ),
            """The assembly follows avr-gcc's calling convention, as clang does. XC8 has another
            wherever -mconst-data-in-progmem, its default, widens a pointer to const to 24 bits.""",
        ),
        Fact(
            "MCV_AVR_LONG_PC",
            "defined(__AVR_3_BYTE_PC__) || (defined(__AVR_ARCH__) && __AVR_ARCH__ == 107)",
            """Whether a return address has three bytes. Clang does not say so of the last XMEGA
            family.""",
        ),
        Fact(
            "MCV_FLASH_BANKS",
            "MCV_GNU_C && defined(__AVR_HAVE_ELPM__) && __AVR_ARCH__ != 102",
            """Whether flash has banks: see lib/port/flash_bank.h. Clang claims elpm for family 102,
            whose parts have one bank.""",
        ),
    ],
    when="MCV_AVR_GCC_CALLS && defined(__AVR_HAVE_MUL__)",
    why="The reduced cores have a third calling convention, but no multiplier.",
    limb_bits=16,
    kernels=[
        Kernels("LIMBS BYTE_LOOPS SELECT INVERSE SHA256 SHA512 GHASH GHASH_KEY"),
        Kernels("AES AES_RUN AES_EXPAND", why="The last two need the first."),
        Kernels("OPF OPF_INVERSE"),
        Kernels("CURVE25519 P384"),
        Kernels("PRODUCT ROLLED", SMALL.is_set),
        Kernels("SECP160R1 P192 FP127 TED127_POINTS TED127_PSI OPF160 OPF192", FAST),
        Kernels("P224 OPF224", FAST, "These share their products, and go together."),
        Kernels(
            "P256 SECP256K1 OPF256", FAST, "These share Curve25519's products, and go together."
        ),
        Kernels(
            """SECP160R1_POINTS P192_POINTS P256_POINTS SECP256K1_POINTS
            SECP160R1_CO_Z_STEP P192_CO_Z_STEP P256_CO_Z_STEP
            OPF160_GLV_POINTS OPF192_GLV_POINTS OPF224_GLV_POINTS OPF256_GLV_POINTS
            CURVE25519_STEP OPF_STEPS""",
            FAST,
            "The formulas, which need those fields.",
        ),
    ],
    options=[STRICT_CT],
)
