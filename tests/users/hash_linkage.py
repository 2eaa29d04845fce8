"""A program links the hash that it uses, and no other. Nor does it link the blinding unasked."""

from pathlib import Path

from boards import Board, board_named, built_library, caught, with_fault
from builds import require_absent

SHA256, SHA512 = "sha256", "sha512|sha384"
SIGNING = r"mcv_sign(?!ed)|nonce|hmac"
PLAIN_ECDSA = "sign_message sign_hedged sign_start verify_message"
ECDSA = f"{PLAIN_ECDSA} sign_blinded"

# The functions and objects that a program names, and what it must not hold.
PROGRAMS = (
    ("sha256 hmac_sha256 hmac_sha256_verify hkdf_sha256", SHA512),
    (f"p224 p256 secp256k1 {ECDSA}", SHA512),
    ("p256 secp256k1 keygen ecdh ecdh_blinded verify", f"{SHA256}|{SHA512}|{SIGNING}"),
    ("p256 secp256k1 verify_message", f"{SHA512}|{SIGNING}"),
    (f"p256 curve25519 keygen ecdh xdh {PLAIN_ECDSA}", "blinded|masked"),
    ("sha512 sha384 hkdf_sha512 hkdf_sha384", SHA256),
    ("sha512", "sha384|hmac"),
)


def require_only_its_own(board: Board, library: list[Path], names: str, unwanted: str) -> None:
    require_absent(board, library, [f"mcv_{name}" for name in names.split()], unwanted)


def one_hash(board_name: str, image: str) -> None:
    board, library = board_named(board_name), built_library(image)
    for names, unwanted in PROGRAMS:
        require_only_its_own(board, library, names, unwanted)

    # The results are the same if signing names the longer hash itself.
    named = "own != NULL ? mcv_find_sha384_nonce"
    faulty = with_fault(board, library, "lib/protocol/ecdsa_sign.c", "own != NULL ? own", named)
    with caught("mcv_sha512_compress"):
        require_only_its_own(board, faulty, f"p256 {ECDSA}", SHA512)
