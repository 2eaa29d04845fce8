"""tools/key, on files that OpenSSL makes. The right bytes come from OpenSSL's own dump of a key."""

import base64
import contextlib
import importlib.util
import io
import re
import runpy
import sys
from pathlib import Path

from boards import ROOT, Failure, board_named, built_library, caught, require, run
from builds import require_absent

COMMAND = ROOT / "tools/key"
GROUPS = {"p256": "prime256v1", "p384": "secp384r1", "p224": "secp224r1", "p192": "prime192v1"}
ALGORITHMS = {"curve25519": "X25519", "ed25519": "ED25519"}
HAS_ECDSA = importlib.util.find_spec("ecdsa") is not None


def key(data: bytes | str, *options: str) -> bytes:
    """Runs the command on a file of that data, in this process, to load its packages once."""
    Path("input").write_bytes(data.encode() if isinstance(data, str) else data)
    output, errors = io.TextIOWrapper(io.BytesIO()), io.StringIO()
    sys.argv = [str(COMMAND), "input", *options]
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
            runpy.run_path(str(COMMAND), run_name="__main__")
    except SystemExit as stop:
        require(not output.buffer.getvalue(), "it wrote and then failed")
        raise Failure(f"{errors.getvalue()}{stop.code}") from None
    return output.buffer.getvalue()


def openssl(words: str, stdin: bytes = b"") -> bytes:
    return run("openssl", *words.split(), stdin=stdin)


class Pair:
    def __init__(self, curve: str) -> None:
        self.curve = curve
        self.is_weierstrass = curve not in ALGORITHMS
        if self.is_weierstrass:  # this starts with EC PARAMETERS
            self.pem = openssl(f"ecparam -genkey -name {GROUPS.get(curve, curve)}")
        else:
            self.pem = openssl(f"genpkey -algorithm {ALGORITHMS[curve]}")
        dump = self.made("pkey -text -noout").decode()
        self.private, self.point = (
            bytes.fromhex(re.search(rf"{name}:\n((?: .*\n)+)", dump)[1].replace(":", ""))
            for name in ("priv", "pub")
        )
        self.public = self.point[1:] if self.is_weierstrass else self.point
        self.public_pem = self.made("pkey -pubout")

    def made(self, words: str) -> bytes:
        return openssl(words, self.pem)

    def certificate(self, form: str = "PEM") -> bytes:
        Path("subject.pem").write_bytes(self.public_pem)
        openssl("genpkey -algorithm ED25519 -out issuer.pem")
        words = "x509 -new -subj /CN=device -key issuer.pem -force_pubkey subject.pem -outform"
        return openssl(f"{words} {form}")

    def expect(self, what: str, data: bytes | str, *options: str) -> None:
        try:
            got = key(data, "--to", "raw", *options)
        except Failure as failure:
            raise Failure(f"{self.curve}, {what}: {failure}") from None
        require(got == self.public, f"{self.curve}, {what}: another key comes out")


def every_form(*curves: str) -> None:
    require(curves, "no curve was checked")
    for curve in curves:
        pair = Pair(curve)
        if curve == "secp160r1" and not HAS_ECDSA:
            with caught("pip install ecdsa"):
                key(pair.pem)
            continue
        private = ["pkey", "pkcs8 -topk8 -nocrypt"]
        public = ["pkey -pubout"]
        bare = [pair.public]
        if pair.is_weierstrass:
            private += ["ec", "ec -no_public", "ec -conv_form compressed"]
            public += ["ec -pubout -conv_form compressed"]
            bare += [
                pair.point,
                bytes([2 + pair.point[-1] % 2]) + pair.public[: len(pair.point) // 2],
            ]
        for form in ("PEM", "DER"):
            pair.expect(f"a certificate in {form}", pair.certificate(form))
            for words in private + public:
                data = pair.made(f"{words} -outform {form}")
                pair.expect(f"{words} in {form}", data)
                require(key(data, "--to", "pem") == pair.public_pem, f"{words}: another PEM")
                if words in private:
                    secret = key(data, "--private", "--to", "raw")
                    require(secret == pair.private, f"{curve}, {words}: another private key")
        der = pair.made("pkey -pubout -outform DER")
        for data in (*bare, key(pair.pem), key(pair.pem, "--to", "hex")):
            require(key(data, "--curve", curve, "--to", "der") == der, f"{curve}: another DER")
        with caught("another key comes out"):
            pair.expect("another's", Pair(curve).pem)


def as_people_save_them() -> None:
    pair, other = Pair("p256"), Pair("p256")
    pem, certificate = pair.public_pem.decode(), pair.certificate()
    der = pair.made("pkey -pubout -outform DER")
    lines = pem.splitlines()
    for what, data in {
        "EC PARAMETERS first": pair.pem,
        "CRLF and a BOM": pem.replace("\n", "\r\n").encode("utf-8-sig"),
        "UTF-16": pem.replace("\n", "\r\n").encode("utf-16"),
        "Latin-1 round it": f"Clé du vendeur\n{pem}à bientôt".encode("latin-1"),
        "a dump first": openssl("x509 -text", certificate),
        "a key and its certificate": certificate + pair.pem,
        "indented": "".join(f"    {line} \n" for line in lines),
        "one line": " ".join(lines),
        "strings of C": "const char *pem =\n"
        + "".join(f'"{line}\\n" \\\n' for line in lines)
        + ";",
        "base64 alone": base64.b64encode(der),
        "DER in hex": der.hex(),
        "DER from xxd -i": f"unsigned char k[] = {{ {', '.join(map(hex, der))} }};\nint n = 91;",
    }.items():
        pair.expect(what, data)
    pair.expect("the second of a chain", other.certificate() + certificate, "--index", "2")

    public = pair.public
    for what, data in {
        "capitals and CRLF": f"{public.hex().upper()}\r\n".encode("utf-8-sig"),
        "one number": f"0x{pair.point.hex()}",
        "x and y on their lines": f"{public[:32].hex()}\n{public[32:].hex()}\n",
        "OpenSSL's dump": f"pub:\n    {pair.point.hex(':')}\n",
        "Arduino's print": "Public key = " + " ".join(f"{byte:X}" for byte in public),
        "a comment": f"# Gerät 7\n{public.hex('-')}",
        "CR alone": key(pem).replace(b"\n", b"\r"),
        "a name that is not ASCII": key(pem).replace(b"public_key", "clé".encode()),
        "an initializer": "".join(f"0x{byte:02x}," for byte in public),
        "decimal": f"uint8_t k[64] = {{ // x, y\n{', '.join(map(str, public))} /* end */ }};",
    }.items():
        pair.expect(what, data, "--curve", "P-256")

    # Bare bytes that start as a comment does, or as UTF-16 or DER.
    for start in (b"#", b"//", b"\0", b"a\0", b"\xff\xfe", b"\x30\x1e"):
        bare = (start + bytes(range(0x90, 0xB0)))[:30] + b"\n1"
        require(key(bare, "--curve", "x25519", "--to", "raw") == bare, f"{start!r} is misread")

    # As a process of its own, in a pipe.
    piped = run(sys.executable, "-B", COMMAND, "-", "--to", "raw", stdin=pair.pem)
    require(piped == public, "another key comes out of a pipe")


def refusals() -> None:
    pair = Pair("p256")
    pem, public = pair.public_pem.decode(), pair.public
    der = pair.made("pkey -pubout -outform DER")
    rsa = openssl("genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1024")
    off_curve = der[:-1] + bytes([der[-1] ^ 1])
    spelt_out = openssl("ecparam -genkey -name secp112r1 -param_enc explicit -noout")
    mismatched = pair.made("ec -outform DER")[:-64] + Pair("p256").public
    p256, ed25519 = ("--curve", "p256"), ("--curve", "ed25519")
    for cause, data, *options in (
        ("it is empty", " \n"),
        ("over 1 MB", bytes(2 << 20)),
        ("no END line", pem[:100]),
        ("not base64", pem.replace("MF", "M*")),
        ("no key", openssl("ecparam -name prime256v1")),
        ("is of RSA", rsa),
        ("is of RSA", openssl("pkey -pubout -outform DER", rsa)),
        ("block is RSA PRIVATE KEY", openssl("rsa -traditional", rsa)),
        ("is of Ed448", openssl("genpkey -algorithm ED448")),
        ("motecurve does not have", Pair("secp160k1").pem),
        ("on secp521r1", Pair("secp521r1").public_pem),
        ("spelt out", spelt_out),
        ("on p256, not p384", pem, "--curve", "p384"),
        ("is encrypted", pair.made("pkcs8 -topk8 -passout pass:word")),
        ("is encrypted", pair.made("pkcs8 -topk8 -passout pass:word -outform DER")),
        ("is encrypted", pair.made("ec -aes128 -passout pass:word")),
        ("choose one with --index", pem + Pair("p256").public_pem.decode()),
        ("choose one with --index", pem + rsa.decode()),
        ("from 1 to 1", pem, "--index", "0"),
        ("--index is for PEM", der, "--index", "1"),
        ("not on its curve", off_curve),
        ("damaged", mismatched),
        ("needs --curve", public),
        ("has 63 bytes", public[1:], *p256),
        ("has 32 bytes", pair.private.hex(), *p256),
        ("little-endian", public[31::-1] + public[:31:-1], *p256),
        ("first byte", b"\6" + public, *p256),
        ("odd count", public.hex()[1:], *p256),
        ("line 2 is not hex", f"{public.hex()}\nOK", *p256),
        ("wider than bytes", "0x" + public.hex(" ", 4).replace(" ", ", 0x"), *p256),
        ("item 2 of its array", "{1, 0x100}", *p256),
        ("item 1 of its array", "{010}", *p256),
        ("2 whole C arrays", "a = {1}; b = {2};", *p256),
        ("OpenSSH", "ssh-ed25519 AAAA"),
        ("JSON", '{"kty": "EC"}'),
        ("small order", bytes(32), "--curve", "x25519"),
        ("small order", b"\1" + bytes(31), *ed25519),
        ("not on ed25519", b"\2" + bytes(31), *ed25519),
        ("not on ed25519", b"\xff" * 32, *ed25519),
        ("no private key", pem, "--private"),
        ("c, raw or hex", pair.pem, "--private", "--to", "pem"),
        ("identifier", pem, "--name", "a-b"),
        ("would overwrite", pair.pem, "-o", "./input"),
        ("No such file", pem, "-o", "absent/key.h"),
    ):
        with caught(cause):
            key(data, *options)
    with caught("nothing failed"), caught("damaged"):
        key(der)


def require_hidden(secret: bytes, shown: bytes | str) -> None:
    """No six bytes of it show, as they are, in hex of any layout, or in base64."""
    shown = shown.encode() if isinstance(shown, str) else shown
    shown = re.sub(rb"0x|[\s,:]", b"", shown) + shown
    for start in range(len(secret) - 5):
        part = secret[start : start + 6]
        forms = (part, part.hex().encode(), base64.b64encode(part))
        require(not any(form in shown for form in forms), "the private key shows")


def private_keys() -> None:
    for curve in ("p256", "curve25519"):
        pair = Pair(curve)
        for form in ("c", "raw", "hex", "pem", "der"):
            require_hidden(pair.private, key(pair.pem, "--to", form))

        # Nor in a message, or as the public key of a file that is damaged anywhere.
        der = pair.made("pkey -outform DER")
        damaged = [der[:i] + bytes([der[i] ^ 0x21]) + der[i + 1 :] for i in range(len(der))]
        array = key(pair.pem, "--private")
        for data in (*damaged, der[:-1], pair.pem[:-30], array, f"priv: {pair.private.hex()}"):
            try:
                require_hidden(pair.private, key(data, "--curve", curve))
            except Failure as failure:
                require(str(failure).startswith("tools/key: input: "), str(failure))
                require_hidden(pair.private, str(failure))
        with caught("the private key shows"):
            require_hidden(pair.private, array)

    Path("secret").write_text("")
    Path("secret").chmod(0o644)
    require(not key(pair.pem, "--private", "--to", "raw", "-o", "secret"), "it prints with -o")
    require(Path("secret").read_bytes() == pair.private, "another private key is written")
    require(Path("secret").stat().st_mode & 0o077 == 0, "others may read the private key")

    # A private key keeps its leading zeros.
    one = bytes.fromhex(f"30310201010420{1:064x}a00a06082a8648ce3d030107")
    require(key(one, "--private", "--to", "raw") == (1).to_bytes(32), "zeros are lost")


def linked(board_name: str, image: str) -> None:
    """The library's calls bring no other curve with them, and no other call brings them."""
    board, library = board_named(board_name), built_library(image)
    others = "secp160r1|p192|p224|p384|secp256k1|25519|glv|_mont$|sha256"
    calls = ["mcv_public_key_from_der", "mcv_public_key_to_der"]
    require_absent(board, library, ["mcv_p256", *calls], others)
    require_absent(board, library, ["mcv_ed25519_public_key_from_der"], "sha512|sum|named_curves")
    require_absent(board, library, ["mcv_xdh_public_key_from_der"], "ladder|named_curves|ed25519")
    plain = ["mcv_p256", "mcv_signature_from_der", "mcv_xdh", "mcv_ed25519_verify"]
    require_absent(board, library, plain, "key_(from|to)_der|named_curves|key_header|status_name")
    with caught("also holds"):
        require_absent(board, library, ["mcv_p256", "mcv_p192", *calls], others)
