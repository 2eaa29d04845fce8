"""Runs the demo firmware on fresh keys, has the other party confirm it, and prints the cost."""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import mote
import openssl
from curve_table import WEIERSTRASS
from parties import OpenSsl, OpenSslX25519, Party, Reference, Signer

MESSAGE = b"node 7: 21.5 C"


@dataclass(frozen=True)
class Step:
    cost: list[int]  # cycles and stack, if the simulator has a meter
    result: bytes


def run_firmware(command: list[str], request: list[bytes]) -> dict[str, Step]:
    stdin = b"".join(bytes([len(item)]) + item for item in request)
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"The firmware failed:\n{(done.stdout + done.stderr).decode()}")
    lines = (line.split(" ") for line in done.stdout.decode().splitlines())
    return {name: Step([*map(int, cost)], bytes.fromhex(result)) for name, *cost, result in lines}


def describe(cost: list[int], on_mote: bool) -> str:
    if not cost:
        return ""
    cycles, stack = cost
    energy = f"{mote.milliseconds(cycles):6.0f} ms {mote.millijoules(cycles):5.1f} mJ "
    return f"{cycles:11,} cycles {energy if on_mote else ''}{stack:5} bytes of stack  "


def demonstrate(command: list[str], party: Party, signer: Signer | None) -> bool:
    request = [party.private("node"), party.public("peer")]
    steps = run_firmware(
        command, request + ([MESSAGE, signer.sign("peer", MESSAGE)] if signer else [])
    )
    pub, secret = steps["public_key"].result, steps["ecdh"].result
    verdicts = {
        "public_key": (f"{party.name} has the same key", pub == party.public("node")),
        "ecdh": (f"{party.name} derives the same secret", secret == party.agree("peer", "node")),
    }
    print(f"  shared secret  {secret.hex()}")
    if signer:
        der = steps["sign_message"].result
        print(f"  signature      {der.hex()}")
        verdicts |= {
            "sign_message": (
                f"{party.name} verifies the signature",
                signer.has_signed("node", MESSAGE, der),
            ),
            "verify_message": (
                f"the chip verifies a signature by {party.name}",
                "verify_message" in steps,
            ),
        }
    print()
    for name, (claim, holds) in verdicts.items():
        cost = describe(steps[name].cost, on_mote=command[0].endswith("run_avr"))
        print(f"  {name:15}{cost}{'ok' if holds else 'NOT SO'}: {claim}")
    return all(holds for _, holds in verdicts.values())


def choose_party(curve: str, peer: str, folder: Path) -> tuple[Party, Signer | None]:
    if curve == "curve25519":
        return OpenSslX25519(folder), None
    party: Signer = OpenSsl(curve, folder) if curve in openssl.CURVES else Reference(curve, peer)
    return party, party if any(row.name == curve for row in WEIERSTRASS) else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", required=True, help="the program of tests/peer")
    parser.add_argument("curve")
    parser.add_argument("firmware")
    parser.add_argument("emulator", nargs="+")
    options = parser.parse_args()

    flash = subprocess.check_output(["size", options.firmware]).splitlines()[1].split()[:2]
    with tempfile.TemporaryDirectory() as folder:
        party, signer = choose_party(options.curve, options.peer, Path(folder))
        print(f"\n{options.curve}, with keys that {party.name} has just made")
        print(f"  firmware       {sum(map(int, flash)):,} bytes of flash, its console included")
        return 0 if demonstrate([*options.emulator, options.firmware], party, signer) else 1


if __name__ == "__main__":
    sys.exit(main())
