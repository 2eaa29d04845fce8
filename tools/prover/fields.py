"""The fixed fields, as the table of curves has them."""

from dataclasses import dataclass

from generators.curves import ted127
from generators.curves.table import MONTGOMERY, WEIERSTRASS


@dataclass(frozen=True)
class Field:
    name: str  # of its curve
    prefix: str  # of its kernels
    p: int
    size: int  # of an element, in bytes
    is_montgomery: bool = False
    curve: str = ""  # the object that starts with its descriptor, if kernels take one
    a24: int = 0

    @property
    def radix(self) -> int:
        """What a product is divided by."""
        return 1 << 8 * self.size if self.is_montgomery else 1


FP127 = Field("ted127", "mcv_fp127", ted127.P, 16)

FIELDS = (
    *(
        Field(
            row.name,
            f"mcv_{row.field}",
            row.p,
            row.field_bytes,
            row.montgomery,
            f"mcv_{row.name}",
        )
        for row in WEIERSTRASS
    ),
    *(
        Field(
            row.name,
            f"mcv_{row.field}",
            row.p,
            row.field_bytes,
            row.is_opf,
            f"mcv_{row.name}",
            row.a24,
        )
        for row in MONTGOMERY
    ),
    FP127,
)
