"""A row for each field whose kernels are generated for ARMv6-M and RV32."""

from dataclasses import dataclass

from ..curves import ted127
from ..curves.table import A24, PRIMES
from .moduli import P256, Modulus, NearPower, NearPowerByProduct, Opf, SpareBit


@dataclass(frozen=True)
class Field:
    title: str
    modulus: Modulus
    a24: int = 0  # if it has a kernel that multiplies by that
    is_ted127: bool = False  # and so has Fp2 and psi too
    has_rolled_form: bool = True  # generated for RV32; else that is written by hand, or is C
    is_small_by_hand: bool = False  # on ARMv6-M, under MCV_SMALL

    @property
    def flag(self) -> str:
        return f"MCV_ASM_{self.modulus.name.upper()}"


FIELDS = (
    Field("The field of secp160r1", NearPower("secp160r1", PRIMES["secp160r1"])),
    Field("The field of P-192", NearPower("p192", PRIMES["p192"])),
    Field(
        "The field of P-256",
        P256("p256", PRIMES["p256"]),
        has_rolled_form=False,
        is_small_by_hand=True,
    ),
    Field("The field of P-224", NearPower("p224", PRIMES["p224"]), has_rolled_form=False),
    Field("The field of P-384", NearPower("p384", PRIMES["p384"]), has_rolled_form=False),
    Field(
        "The field of secp256k1",
        NearPowerByProduct("secp256k1", PRIMES["secp256k1"]),
        has_rolled_form=False,
    ),
    Field(
        "The field of Curve25519", SpareBit("curve25519", PRIMES["curve25519"]), A24["curve25519"]
    ),
    Field("The fields of Ted127", SpareBit("fp127", ted127.P), is_ted127=True),
    *(
        Field(f"The Optimal Prime Fields of {n} bits", Opf(f"opf{n}", PRIMES[f"opf{n}_glv"]))
        for n in (160, 192, 224, 256)
    ),
)
