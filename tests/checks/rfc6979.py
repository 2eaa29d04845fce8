"""Compares deterministic and hedged signatures with python-ecdsa, byte for byte."""

import ctypes
import hashlib
import random
import sys
from pathlib import Path

import ecdsa

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))

from generators.curves.table import WEIERSTRASS


def standard_curves():
    curves = [(c, ecdsa.curves.curve_by_name(c.openssl)) for c in WEIERSTRASS if c.openssl]
    return curves or sys.exit("FAILED: no curve was checked")


def sign(library, name, function, priv, *inputs):
    curve = ctypes.byref(ctypes.c_char.in_dll(library, f"mcv_{name}"))
    sig = ctypes.create_string_buffer(2 * len(priv))
    sized = [item for data in inputs for item in (data, ctypes.c_size_t(len(data)))]
    assert getattr(library, function)(curve, sig, priv, *sized) == 0
    return sig.raw


def lowered(r, s, n):
    return ecdsa.util.sigencode_string(r, min(s, n - s), n)


def main(image, rounds):
    library = ctypes.CDLL(image)
    rng = random.Random(6979)
    for row, curve in standard_curves():
        name = row.name
        form = {"sigencode": lowered if row.lower_s else ecdsa.util.sigencode_string}
        extremes = [1, curve.order - 1]
        for d in extremes + [rng.randrange(1, curve.order) for _ in range(int(rounds))]:
            key = ecdsa.SigningKey.from_secret_exponent(d, curve, getattr(hashlib, row.hash))
            message, noise = rng.randbytes(rng.randrange(150)), rng.randbytes(rng.randrange(70))
            digest = rng.randbytes(rng.choice([28, 32, 48, 64, rng.randint(1, 64)]))
            for function, inputs, want in (
                ("mcv_sign_message", [message], key.sign_deterministic(message, **form)),
                (
                    "mcv_sign_message_hedged",
                    [message, noise],
                    key.sign_deterministic(message, extra_entropy=noise, **form),
                ),
                (
                    "mcv_sign",
                    [digest],
                    key.sign_digest_deterministic(digest, allow_truncate=True, **form),
                ),
            ):
                got = sign(library, name, function, key.to_string(), *inputs)
                if got != want:
                    sys.exit(f"FAILED: {function} on {name} with d = {d:#x} gave {got.hex()}")
        print(f"{name}: {rounds} keys sign as in python-ecdsa")


if __name__ == "__main__":
    main(*sys.argv[1:])
