"""Writes the curves' rows of lib/protocol/self_test.c, and works out their answers."""

import hashlib
import hmac

from .families import COFACTOR_BITS, Montgomery, Weierstrass
from .passage import with_passages
from .table import MONTGOMERY, WEIERSTRASS


def seed(size: int) -> bytes:
    return bytes(~i & 0xFF for i in range(size))


def nonce(curve: Weierstrass, key: int, digest: bytes) -> int:
    """That of RFC 6979, section 3.2, where n is no longer than the curve's hash."""

    def leftmost_bits(data: bytes) -> int:
        return int.from_bytes(data) >> max(0, 8 * len(data) - curve.n.bit_length())

    def rekey(k: bytes, v: bytes, data: bytes) -> tuple[bytes, bytes]:
        k = hmac.digest(k, v + data, curve.hash)
        return k, hmac.digest(k, v, curve.hash)

    both = b"".join(i.to_bytes(curve.scalar_bytes) for i in (key, leftmost_bits(digest) % curve.n))
    size = hashlib.new(curve.hash).digest_size
    k, v = rekey(*rekey(bytes(size), b"\1" * size, b"\0" + both), b"\1" + both)
    while True:
        v = hmac.digest(k, v, curve.hash)
        if 0 < leftmost_bits(v) < curve.n:
            return leftmost_bits(v)
        k, v = rekey(k, v, b"\0")


def signature_r(curve: Weierstrass) -> bytes:
    """A key agrees a secret with itself, and signs that."""
    key = int.from_bytes(seed(curve.seed_bytes)) % (curve.n - 1) + 1
    secret = curve.times_g(key * key)[0].to_bytes(curve.field_bytes)
    return (curve.times_g(nonce(curve, key, secret))[0] % curve.n).to_bytes(curve.scalar_bytes)


def shared_secret(curve: Montgomery) -> bytes:
    """That of a key with itself."""
    top = 1 << curve.top_bit
    key = int.from_bytes(seed(curve.field_bytes), "little") & (top - (1 << COFACTOR_BITS)) | top
    _, y = curve.times(key * key % curve.order, curve.base)
    return curve.divide(1 + y, 1 - y).to_bytes(curve.field_bytes, "little")


def row(name: str, family: str, result: bytes) -> str:
    answer = f"0x{result[:4].hex()}, 0x{result[4:8].hex()}"
    return f"TEST(mcv_test_{name}, try_{family}, &mcv_{name}, {answer});\n"


def files() -> dict[str, str]:
    rows = [row(curve.name, "weierstrass", signature_r(curve)) for curve in WEIERSTRASS]
    rows += [row(curve.name, "montgomery", shared_secret(curve)) for curve in MONTGOMERY]
    return with_passages({"lib/protocol/self_test.c": "".join(rows)})
