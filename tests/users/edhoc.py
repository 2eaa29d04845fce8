"""examples/edhoc, against lakers and against the P-256 trace of RFC 9529."""

import hashlib
import hmac
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import lakers
from boards import PROGRAMS, ROOT, Failure, caught, require
from radio import (
    PRIME,
    Console,
    Program,
    chip,
    ecdh,
    flipped,
    packet,
    public_key,
    published_records,
    sanitized_host,
    seed_of,
)

FOLDER = ROOT / "examples/edhoc"
EDHOC = FOLDER / "edhoc.c"
PARTY = (FOLDER / "party.c", EDHOC)
MALFORMED, UNSUPPORTED, SAME_ID, INVALID_KEY, NOT_AUTHENTIC, MISUSE = range(1, 7)
BY_KID = lakers.CredentialTransfer.ByReference
NO_POINT = (1).to_bytes(32)  # an x that P-256 lacks


def bstr(value: bytes) -> bytes:
    return bytes([0x40 + len(value)] if len(value) < 24 else [0x58, len(value)]) + value


@dataclass(frozen=True)
class Identity:
    connection: bytes
    kid: bytes
    credential: bytes
    private_key: bytes
    public_key: bytes
    ephemeral_key: bytes  # lakers draws its own


def identity(source: random.Random, connection: bytes, kid: bytes, name_bytes: int = 5) -> Identity:
    """Its credential is {2: name, 8: {1: {1: 2, 2: kid, -1: 1, -2: x, -3: y}}}."""
    private_key = source.randbytes(32)
    point = public_key(private_key)
    name = bstr(b"n" * name_bytes)
    credential = b"\xa2\x02" + bytes([name[0] + 0x20]) + name[1:]
    credential += b"\x08\xa1\x01\xa5\x01\x02\x02" + bstr(kid)
    credential += b"\x20\x01\x21" + bstr(point[:32]) + b"\x22" + bstr(point[32:])
    return Identity(connection, kid, credential, private_key, point, source.randbytes(32))


def identities(number: int) -> tuple[Identity, Identity]:
    """The example's, and its peer's. Identifiers of each encoding take turns."""
    source = random.Random(number)
    connections = (b"\x17", b"\x20", b"\x18", b"", b"\x37", b"7 bytes", b"\x38", b"\0", b"\0\0")
    kids = (b"\x2b", b"\x05", b"\x40", b"\x19")
    own, peer = (
        identity(source, connections[i % len(connections)], kids[i % len(kids)], 5 + 50 * (i % 3))
        for i in (number, number + 1)
    )
    return own, peer


def set_up(console: Console, role: bytes, own: Identity, peer: Identity) -> None:
    parts = (own.connection, own.kid, own.credential, peer.kid, peer.credential)
    seed = seed_of(own.ephemeral_key) if own.ephemeral_key else bytes(40)
    console.write(role + b"".join(map(packet, parts)) + own.private_key + peer.public_key + seed)


def hear(console: Console) -> bytes:
    heard = console.receive()
    if not heard:
        raise Failure(f"refused with {console.receive()[0]}.")
    return heard


def require_context(console: Console, keys: list[bytes], own: Identity, peer: Identity) -> None:
    require([hear(console), hear(console)] == keys, "the master secret or salt differs")
    ids = [console.receive(), console.receive()]
    require(ids == [peer.connection, own.connection], "its OSCORE identifiers are wrong")


def exported(side: lakers.EdhocInitiator | lakers.EdhocResponder) -> list[bytes]:
    side.completed_without_message_4()
    return [bytes(side.edhoc_exporter(label, b"", size)) for label, size in ((0, 16), (1, 8))]


def for_lakers(party: Identity) -> lakers.Credential:
    return lakers.Credential(party.credential, kid=party.kid, public_key=party.public_key[:32])


def initiates(program: Program, own: Identity, peer: Identity) -> list[bytes]:
    """The example is `own`, and lakers is `peer`. Gives the three messages."""
    responder = lakers.EdhocResponder(peer.private_key, for_lakers(peer))
    with program.running() as console:
        set_up(console, b"I", own, peer)
        message_1 = hear(console)
        c_i, _ = responder.process_message_1(message_1)
        require(c_i == own.connection, "lakers reads another C_I")
        message_2 = responder.prepare_message_2(BY_KID, peer.connection)
        console.send(message_2)
        message_3 = hear(console)
        id_cred, _ = responder.parse_message_3(message_3)
        require(id_cred == b"\xa1\x04" + bstr(own.kid), "lakers reads another kid")
        responder.verify_message_3(for_lakers(own))
        require_context(console, exported(responder), own, peer)
    return [message_1, message_2, message_3]


def responds(program: Program, own: Identity, peer: Identity) -> list[bytes]:
    initiator = lakers.EdhocInitiator()
    with program.running() as console:
        set_up(console, b"R", own, peer)
        message_1 = initiator.prepare_message_1(peer.connection)
        console.send(message_1)
        message_2 = hear(console)
        c_r, id_cred, _ = initiator.parse_message_2(message_2)
        require(c_r == own.connection, "lakers reads another C_R")
        require(id_cred == b"\xa1\x04" + bstr(own.kid), "lakers reads another kid")
        initiator.verify_message_2(peer.private_key, for_lakers(peer), for_lakers(own))
        message_3, _ = initiator.prepare_message_3(BY_KID)
        console.send(message_3)
        require_context(console, exported(initiator), own, peer)
    return [message_1, message_2, message_3]


def handshakes(board_name: str, image: str, runs: str) -> None:
    target = chip(board_name, image)
    program = Program(*target, PARTY)
    for number in range(int(runs)):
        initiates(program, *identities(number))
        responds(program, *identities(number))

    faulty = Program(*target, PARTY, fault=(EDHOC, "PRK_EXPORTER = 10", "PRK_EXPORTER = 11"))
    with caught("the master secret or salt differs"):
        initiates(faulty, *identities(0))


def replay(program: Program, role: bytes, own: Identity, peer: Identity, *messages: bytes) -> None:
    """Passes if the example takes them all. With the same seed, it says what it said before."""
    with program.running() as console:
        set_up(console, role, own, peer)
        if role == b"I":
            hear(console)
        for message in messages:
            console.send(message)
            hear(console)


def invalid_first_messages(x: bytes) -> Iterator[tuple[bytes, int]]:
    """Among them are the mistakes that the RFC's invalid traces show."""
    g_x, c_i = bstr(x), b"\x0e"
    for start in ("8403 02", "03 8102", "03 80", "1803 02", "03 1802", "190003 02", "03 9f0602ff"):
        yield bytes.fromhex(start) + g_x + c_i, MALFORMED
    for start in ("00 02", "03 00", "03 22", "03 820206", "03 820202", "03 82021818"):
        yield bytes.fromhex(start) + g_x + c_i, UNSUPPORTED
    for key in (b"\x78\x20" + x, b"\x59\0\x20" + x, bstr(x[1:]), bstr(b"\2" + x)):
        yield b"\3\2" + key + c_i, MALFORMED
    for end in (bstr(c_i), b"\x18\x18", bstr(bytes(8)), c_i + b"\0", c_i + b"\x20"):
        yield b"\3\2" + g_x + end, MALFORMED
    for key in (PRIME.to_bytes(32), NO_POINT):
        yield b"\3\2" + bstr(key) + c_i, INVALID_KEY


def with_plaintext(
    own: Identity, message_1: bytes, message_2: bytes, change: Callable[[bytes], bytes]
) -> bytes:
    """message_2 with its plaintext changed, as its sender could."""
    g_y, ciphertext = message_2[2:34], message_2[34:]
    th_2 = hashlib.sha256(bstr(g_y) + bstr(hashlib.sha256(message_1).digest())).digest()
    prk_2e = hmac.digest(th_2, ecdh(own.ephemeral_key, b"\2" + g_y), "sha256")

    def crypt(text: bytes) -> bytes:
        stream = hmac.digest(prk_2e, b"\0" + bstr(th_2) + bytes([len(text), 1]), "sha256")
        return bytes(a ^ b for a, b in zip(text, stream, strict=False))

    return bstr(g_y + crypt(change(crypt(ciphertext))))


def misshapen(message: bytes) -> Iterator[bytes]:
    """For one that is a byte string."""
    body = message[2 if message[0] == 0x58 else 1 :]
    yield from (b"", message[:-1], message + b"\0", b"\x81" + message, bstr(body + bytes(30)))
    yield from (bstr(body[:8]), bstr(body[:8]) + bstr(body[8:]), b"\x59\0" + packet(body))


def refused(reason: int, function: Callable[..., object], *arguments: object) -> None:
    with caught(f"refused with {reason}."):
        function(*arguments)


def initiator_refusals(program: Program) -> None:
    own, peer = identities(0)
    message_1, message_2, _ = initiates(program, own, peer)

    def given(message: bytes) -> None:
        replay(program, b"I", own, peer, message)

    given(with_plaintext(own, message_1, message_2, bytes))
    for change in (  # the plaintext is C_R, the kid, 0x48 and the MAC
        flipped,
        lambda text: flipped(text, 1),
        lambda text: b"\x41" + text,
        lambda text: text[:1] + b"\x41" + text[1:],
        lambda text: text[:1] + b"\xa1\x04\x41" + text[1:],
        lambda text: text[:2] + bstr(text[3:7]),
        lambda text: text[:-1],
        lambda text: text + b"\x20",
    ):
        refused(NOT_AUTHENTIC, given, with_plaintext(own, message_1, message_2, change))
    for message in misshapen(message_2):
        refused(MALFORMED, given, message)
    refused(INVALID_KEY, given, bstr(NO_POINT + message_2[34:]))
    impostor = replace(peer, private_key=flipped(peer.private_key))
    refused(NOT_AUTHENTIC, initiates, program, own, impostor)
    refused(SAME_ID, initiates, program, own, replace(peer, connection=own.connection))


def responder_refusals(program: Program) -> None:
    own, peer = identities(0)
    message_1, _, message_3 = responds(program, own, peer)

    def given(*messages: bytes) -> None:
        replay(program, b"R", own, peer, *messages)

    given(message_1, message_3)
    impostor = replace(peer, private_key=flipped(peer.private_key))
    refused(NOT_AUTHENTIC, responds, program, own, impostor)
    refused(SAME_ID, responds, program, own, replace(peer, connection=own.connection))
    for message, reason in invalid_first_messages(message_1[4:36]):
        refused(reason, given, message)
    for message in misshapen(message_3):
        refused(MALFORMED, given, message_1, message)
    # Other suites may come first, and the transcript then shows whether the initiator sent them.
    listed = bytes.fromhex("03 84 06 1818 22 02") + message_1[2:]
    given(listed)
    refused(NOT_AUTHENTIC, given, listed, message_3)


def bad_setups(program: Program) -> None:
    own, peer = identities(0)
    long = ({"kid": bytes(8)}, {"credential": bytes(193)}, {"credential": b""})
    for role in (b"I", b"R"):
        message_1 = b"\3\2" + bstr(peer.public_key[:32]) + b"\0"
        for change in (*long, {"connection": bytes(8)}, {"ephemeral_key": b""}):
            refused(MISUSE, replay, program, role, replace(own, **change), peer, message_1)
        for change in long:
            refused(MISUSE, replay, program, role, own, replace(peer, **change), message_1)


def bad_input() -> None:
    host = sanitized_host()
    program = Program(*host, PARTY)
    for trial in (initiator_refusals, responder_refusals, bad_setups):
        trial(program)
    for trial, old, new, complaint in (
        (initiator_refusals, "len == s->plaintext_len && ", "", "nothing failed"),
        (responder_refusals, "(!decrypted_is_plaintext(s, len))", "(0)", "secret or salt differs"),
    ):
        faulty = Program(*host, PARTY, fault=(EDHOC, old, new))
        with caught(complaint):
            trial(faulty)

    def calls(*fault: object) -> None:
        program = Program(*host, (PROGRAMS / "edhoc_calls.c", EDHOC), fault=fault)
        program.board.run(program.firmware)

    calls()
    for old, new, complaint in (
        ("result);\n    mcv_wipe(s, sizeof *s);", "result);", "FAILED at line"),
        ("in->len != 0 && is_integer", "is_integer", "heap-buffer-overflow"),
    ):
        with caught(complaint):
            calls(EDHOC, old, new)


def published(board_name: str, image: str, vectors: str = "") -> None:
    records = published_records(vectors, "edhoc_rfc9529.txt")
    if not records:
        return
    traces = [record for record in records if record["method"] == b"\3"]
    require(len(traces) == 1, "the file does not have one trace of method 3")
    trace = traces[0]
    initiator, responder = (
        Identity(
            *(trace[f"c_{side}"], trace[f"id_cred_{side}"][3:], trace[f"cred_{side}"]),
            *(trace[f"sk_{side}"], trace[f"pk_{side}"], trace[ephemeral]),
        )
        for side, ephemeral in ("ix", "ry")
    )

    def follow(program: Program, role: bytes, own: Identity, peer: Identity) -> None:
        with program.running() as console:
            set_up(console, role, own, peer)
            for name, sender in (("message_1", b"I"), ("message_2", b"R"), ("message_3", b"I")):
                if sender == role:
                    require(hear(console) == trace[name], f"{name} differs from the trace")
                else:
                    console.send(trace[name])
            keys = [trace["oscore_master_secret"], trace["oscore_master_salt"]]
            require_context(console, keys, own, peer)

    target = chip(board_name, image)
    suites = "-DEDHOC_SUITES_I=" + ",".join(map(str, trace["suites_i"]))
    program = Program(*target, PARTY, suites)
    follow(program, b"I", initiator, responder)
    follow(program, b"R", responder, initiator)
    for other in records:  # the other trace has a method and a suite that the example lacks
        if other is not trace:
            refused(UNSUPPORTED, replay, program, b"R", responder, initiator, other["message_1"])

    faulty = Program(*target, PARTY, suites, fault=(EDHOC, "'t', '0'", "'t', '1'"))
    with caught("message_3 differs"):
        follow(faulty, b"I", initiator, responder)
