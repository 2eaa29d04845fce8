"""A row for each processor that has assembly: how it is recognised, which kernels it replaces, and
what it tells the linker. headers.py prints it."""

from .columns import (
    ALWAYS,
    Attributes,
    Claim,
    Default,
    Fact,
    Kernels,
    Note,
    Option,
    Override,
    Processor,
    Refusal,
)

# What each flag MCV_ASM_<name> stands for. A row can name no other.
FAMILIES = {
    "LIMBS": "mcv_limbs_add, _sub and _add_product",
    "COPIES": "mcv_limbs_copy and _copy_if",
    "BYTE_LOOPS": "mcv_limbs_halve, _less, _from_bytes and _to_bytes",
    "SELECT": "mcv_select and mcv_flash_select",
    "INVERSE": "mcv_inverse_batch",
    "SHA256": "mcv_sha256_compress",
    "GHASH": "mcv_ghash_set_key and mcv_ghash_blocks",
    "GHASH_KEY": "mcv_gf128_mul, where the key has a form of the kernel's own",
    "AES": "mcv_aes_sub_word, _rounds and _counter, on round keys that are plain bytes",
    "OPF": "The kernels of opf_rolled.h",
    "OPF_INVERSE": "Its inversion",
    "ROLLED": "mcv_limbs_mul and the reductions that use it, under MCV_SMALL",
    "SECP160R1 P192 P256 CURVE25519 FP127 OPF160 OPF192 OPF224 OPF256": "The kernels of that field",
    "SECP160R1_POINTS P192_POINTS P256_POINTS TED127_POINTS "
    "OPF160_GLV_POINTS OPF192_GLV_POINTS OPF224_GLV_POINTS OPF256_GLV_POINTS": (
        "That curve's doubling and addition, and Ted127's psi, each in one piece"
    ),
    "SECP160R1_CO_Z_STEP P192_CO_Z_STEP P256_CO_Z_STEP": "That curve's step of the co-Z ladder",
    "CURVE25519_STEP OPF_STEPS": "The steps of the Montgomery ladders",
}

SMALL = Option("SMALL", "defined(MCV_SMALL)", everywhere=True)
STRICT_CT = Option("STRICT_CT", "defined(MCV_STRICT_CT)")
YIELD = Option("YIELD", "!defined(MCV_YIELD_IS_UNSET)", everywhere=True, in_assembly=False)
OPTIONS = (SMALL, STRICT_CT, YIELD)

FAST = SMALL.unset
ASSEMBLER = "defined(__ASSEMBLER__)"
CORTEX_M = "defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'"
BTI = "defined(__ARM_FEATURE_BTI_DEFAULT)"
MPY16, MPY32 = "defined(__MSP430_HAS_MPY__)", "defined(__MSP430_HAS_MPY32__)"
MULTIPLIER = "MCV_MSP430_MPY != 0"

ARMV7M = Processor(
    folder="armv7m",
    facts=[
        Fact(
            "MCV_ARMV7M_TOOLS",
            (
                "MCV_GNU_C",
                "defined(__clang__) || defined(__GCC_ATOMIC_INT_LOCK_FREE)",
                "defined(__ELF__) && defined(__ARM_EABI__)",
            ),
            """The assembly is for ELF and the AAPCS. A compiler that merely poses as GCC, and that
            compiler.h does not know, is likely to lack its macros for atomics.""",
        ),
        Fact(
            "MCV_ARMV7M_HAS_R9",
            "!defined(__ARM_RWPI) && !defined(__FDPIC__) && !defined(__PIC__) && "
            "!defined(__UBOOT__)",
            """The kernels need every register, but a platform may keep r9 for itself, and its
            interrupt handlers may then read it at any instruction. It is the base of the data under
            RWPI, FDPIC and GCC's -msingle-pic-base, which shows only as __PIC__. U-Boot keeps its
            global data there.""",
        ),
    ],
    when=(
        "MCV_ARMV7M_TOOLS && MCV_ARMV7M_HAS_R9",
        CORTEX_M,
        "defined(__thumb2__) && defined(__ARM_FEATURE_DSP) && !defined(__ARM_BIG_ENDIAN)",
    ),
    why="""The kernels need UMAAL, which comes with the DSP extension: the Cortex-M4 and M7 have it,
    as do the M33, M35P, M55 and M85 where it is fitted.""",
    limb_bits=32,
    kernels=[
        Kernels("LIMBS SELECT INVERSE GHASH OPF"),
        Kernels("SECP160R1 P192 P256 CURVE25519 FP127 TED127_POINTS"),
        Kernels("COPIES OPF160 OPF192 OPF224 OPF256", FAST),
        Kernels("SECP160R1_POINTS P192_POINTS P256_POINTS CURVE25519_STEP OPF_STEPS", FAST),
        Kernels(
            "SHA256",
            (FAST, "defined(__ARM_FEATURE_UNALIGNED)"),
            "A block may start at any address.",
        ),
    ],
    claims=[
        Attributes(
            ("MCV_ARMV7M_TOOLS", BTI),
            [
                ".eabi_attribute 52, 1 /* Tag_BTI_extension: only instructions that are NOPs "
                "elsewhere */",
                ".eabi_attribute 74, 1 /* Tag_BTI_use */",
            ],
            """A linker may judge a program's branch protection by any one of its objects, so every
            assembly file declares it, even those that come out empty. The tags are numbers for the
            sake of older assemblers.""",
        ),
        Attributes(
            "MCV_ARMV7M_TOOLS && defined(__ARM_FEATURE_PAC_DEFAULT) && !MCV_ASM_ARMV7M",
            [
                ".eabi_attribute 50, 1 /* Tag_PAC_extension */",
                ".eabi_attribute 76, 1 /* Tag_PACRET_use */",
            ],
            "The kernels have landing pads, but do not sign their return addresses.",
        ),
        Claim(
            "PIC_or_a_reserved_r9",
            CORTEX_M,
            {("MCV_ASM_ARMV7M", ASSEMBLER): "r9_is_free", "!MCV_ARMV7M_HAS_R9": "r9_is_reserved"},
            "The link fails if the C was built to keep r9 and the kernels were not.",
        ),
        Claim(
            "branch_protection",
            "MCV_ASM_ARMV7M",
            {BTI: "bti_is_on", ASSEMBLER: "bti_is_off"},
            "The same for landing pads.",
        ),
    ],
)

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
        Kernels("LIMBS BYTE_LOOPS SELECT INVERSE SHA256 GHASH GHASH_KEY AES OPF OPF_INVERSE"),
        Kernels("CURVE25519"),
        Kernels("ROLLED", SMALL.is_set),
        Kernels("SECP160R1 P192 FP127 TED127_POINTS OPF160 OPF192 OPF224", FAST),
        Kernels("P256 OPF256", FAST, "These share Curve25519's products, and go together."),
        Kernels(
            """SECP160R1_POINTS P192_POINTS P256_POINTS
            SECP160R1_CO_Z_STEP P192_CO_Z_STEP P256_CO_Z_STEP
            OPF160_GLV_POINTS OPF192_GLV_POINTS OPF224_GLV_POINTS OPF256_GLV_POINTS
            CURVE25519_STEP OPF_STEPS""",
            FAST,
            "The formulas, which need those fields.",
        ),
    ],
    options=[STRICT_CT],
)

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
        Kernels("SELECT SHA256 GHASH"),
        Kernels("LIMBS INVERSE FP127 OPF", MULTIPLIER),
        Kernels("SECP160R1 P192 P256 CURVE25519 OPF160 OPF192 OPF224 OPF256", (MULTIPLIER, FAST)),
        Kernels("CURVE25519_STEP TED127_POINTS", (MULTIPLIER, FAST)),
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

PROCESSORS = (ARMV7M, AVR, MSP430)
