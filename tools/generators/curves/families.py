"""What describes a curve of each family, and the arithmetic that makes its tables."""

from dataclasses import dataclass

from .c_source import byte_count, word_count
from .comb import Comb

Point = tuple[int, int]

IDENTITY = (0, 1)
COFACTOR_BITS = 3
TEETH = 4


@dataclass(frozen=True, kw_only=True)
class Row:
    """What a curve of any family has."""

    about: str  # the comment on its declaration
    openssl: str = ""  # its name there, if it is a standard curve


@dataclass(frozen=True)
class Weierstrass(Row):
    """y^2 = x^3 + a x + b modulo p, with a generator g of prime order n."""

    name: str
    source: str
    p: int
    b: int
    n: int
    g: Point
    comb: Comb  # as large as the flash budgets have room for
    larger_comb: Comb | None = None  # see comb_tables in weierstrass.py
    montgomery: bool = False  # the form of the field's elements
    beta: int = 0  # if not 0, (beta x, y) is the eigenvalue times (x, y)
    eigenvalue: int = 0
    hash: str = "sha256"  # of a message, and in RFC 6979
    lower_s: bool = False  # whether a signature has the lesser of s and n - s

    @property
    def a(self) -> int:
        return 0 if self.beta else -3

    @property
    def field(self) -> str:
        """In the names of its kernels."""
        return self.name.removesuffix("_glv")

    @property
    def is_opf(self) -> bool:
        return self.field.startswith("opf")

    @property
    def field_bytes(self) -> int:
        return byte_count(self.p)

    @property
    def scalar_bytes(self) -> int:
        return byte_count(self.n)

    @property
    def seed_bytes(self) -> int:
        return self.scalar_bytes + 8

    def element(self, value: int) -> int:
        return (value << (32 * word_count(self.p))) % self.p if self.montgomery else value

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2) = first, second
        if first == second:
            slope = (3 * x1 * x1 + self.a) * pow(2 * y1, -1, self.p)
        else:
            slope = (y2 - y1) * pow(x2 - x1, -1, self.p)
        x3 = (slope * slope - x1 - x2) % self.p
        return x3, (slope * (x1 - x3) - y1) % self.p

    def times_g(self, k: int) -> Point:
        total = self.g
        for bit in bin(k % self.n)[3:]:
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, self.g)
        return total


@dataclass(frozen=True)
class Montgomery(Row):
    """B v^2 = u^3 + (4 a24 - 2) u^2 + u modulo p, with a base point of odd order.

    Points are those of its Edwards form -x^2 + y^2 = 1 + d x^2 y^2, where y = (u - 1) / (u + 1).
    """

    field: str
    p: int
    a24: int
    top_bit: int  # of a clamped key
    order: int
    base_u: int
    base_x: int
    blocks: int = 3  # of its comb

    @property
    def is_opf(self) -> bool:
        return self.field.startswith("opf")

    @property
    def name(self) -> str:
        return f"{self.field}_mont" if self.is_opf else self.field

    @property
    def field_bytes(self) -> int:
        return byte_count(self.p)

    @property
    def d(self) -> int:
        return self.divide(1 - self.a24, self.a24)

    @property
    def base(self) -> Point:
        return self.base_x, self.divide(self.base_u - 1, self.base_u + 1)

    @property
    def spacing(self) -> int:
        """Enough for a sign for each free bit of a key, and a positive one above them."""
        return -(-(self.top_bit - COFACTOR_BITS + 1) // (TEETH * self.blocks))

    @property
    def trace(self) -> int:
        """p + 1 less the points of the curve with B = 1, on which the base point may not lie."""
        points = round(self.p / self.order) * self.order
        u = self.base_u
        sign = 1 if self.is_square(u * (u * u + (4 * self.a24 - 2) * u + 1)) else -1
        return sign * (self.p + 1 - points)

    def divide(self, a: int, b: int) -> int:
        return a * pow(b, -1, self.p) % self.p

    def is_square(self, a: int) -> bool:
        return pow(a, self.p // 2, self.p) != self.p - 1

    def element(self, value: int) -> int:
        return (value << self.p.bit_length() if self.is_opf else value) % self.p

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2) = first, second
        t = self.d * x1 * x2 * y1 * y2
        return self.divide(x1 * y2 + y1 * x2, 1 + t), self.divide(y1 * y2 + x1 * x2, 1 - t)

    def times(self, k: int, point: Point) -> Point:
        total = IDENTITY
        for bit in f"{k:b}":
            total = self.add(total, total)
            if bit == "1":
                total = self.add(total, point)
        return total


AnyCurve = Weierstrass | Montgomery


def object_file(curve: AnyCurve) -> str:
    """Within lib/."""
    return f"generated/curve_{curve.name.removeprefix('curve')}.c"
