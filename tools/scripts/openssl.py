"""Keys and signatures through the openssl command."""

import re
import subprocess
from pathlib import Path

from curve_table import WEIERSTRASS, Weierstrass

CURVES = {curve.name: curve for curve in WEIERSTRASS if curve.openssl}


def run(*arguments: str | Path, stdin: bytes = b"") -> bytes:
    command = ["openssl", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout


class Key:
    """A key pair that OpenSSL makes, in files that start with `stem`."""

    def __init__(self, curve: Weierstrass, stem: Path) -> None:
        self.curve = curve
        self.dgst = ("dgst", f"-{curve.hash}")
        self.file = stem.with_suffix(".pem")
        self.public_file = stem.with_suffix(".pub")
        run("ecparam", "-name", curve.openssl, "-genkey", "-noout", "-out", self.file)
        run("pkey", "-in", self.file, "-pubout", "-out", self.public_file)

    def _part(self, name: str, form: str = "uncompressed") -> bytes:
        text = run("ec", "-in", self.file, "-conv_form", form, "-text", "-noout").decode()
        return bytes.fromhex(re.findall(rf"{name}:\n((?: +\S+\n)+)", text)[0].replace(":", ""))

    def private(self) -> bytes:
        return int.from_bytes(self._part("priv"), "big").to_bytes(self.curve.scalar_bytes, "big")

    def sec1(self, form: str = "uncompressed") -> bytes:
        return self._part("pub", form)

    def agree(self, peer: "Key") -> bytes:
        return run("pkeyutl", "-derive", "-inkey", self.file, "-peerkey", peer.public_file)

    def sign(self, message: bytes) -> bytes:
        return run(*self.dgst, "-sign", self.file, stdin=message)

    def has_signed(self, message: bytes, der: bytes) -> bool:
        file = self.file.with_suffix(".sig")
        file.write_bytes(der)
        try:
            run(*self.dgst, "-verify", self.public_file, "-signature", file, stdin=message)
        except subprocess.CalledProcessError:
            return False
        return True
