"""Runs the demo firmware on fresh OpenSSL keys, has OpenSSL confirm it, and prints the cost."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import mote
import openssl

MESSAGE = b"node 7: 21.5 C"


def run_firmware(command: list[str], request: list[bytes]) -> dict[str, tuple[int, int, bytes]]:
    """The cycles, stack and result of each step."""
    stdin = b"".join(bytes([len(item)]) + item for item in request)
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=False)
    if done.returncode != 0:
        sys.exit(f"The firmware failed:\n{done.stdout.decode()}")
    lines = (line.split(" ") for line in done.stdout.decode().splitlines())
    return {name: (int(cycles), int(stack), bytes.fromhex(h)) for name, cycles, stack, h in lines}


def demonstrate(command: list[str], curve: openssl.Curve, folder: Path) -> bool:
    node, peer = openssl.Key(curve, folder / "node"), openssl.Key(curve, folder / "peer")
    steps = run_firmware(command, [node.private(), peer.sec1(), MESSAGE, peer.sign(MESSAGE)])
    pub, secret, der = (steps[name][2] for name in ("public_key", "ecdh", "sign_message"))
    verdicts = {
        "public_key": ("OpenSSL has the same key", pub == node.sec1()),
        "ecdh": ("OpenSSL derives the same secret", secret == peer.agree(node)),
        "sign_message": ("OpenSSL verifies the signature", node.has_signed(MESSAGE, der)),
        "verify_message": ("the chip verifies OpenSSL's signature", "verify_message" in steps),
    }

    print(f"  shared secret  {secret.hex()}\n  signature      {der.hex()}\n")
    print(f"  {'':18} {'cycles':>10} {'ms':>6} {'mJ':>5} {'stack':>6}")
    for name, (claim, holds) in verdicts.items():
        cycles, stack, _ = steps[name]
        cost = f"{cycles:10,} {mote.milliseconds(cycles):6.0f} {mote.millijoules(cycles):5.1f}"
        print(f"  mcv_{name:14} {cost} {stack:6}  {'ok' if holds else 'NOT SO'}: {claim}")
    return all(holds for _, holds in verdicts.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner")
    parser.add_argument("part")
    parser.add_argument("firmware")
    parser.add_argument("curve", choices=openssl.CURVES)
    options = parser.parse_args()

    flash = subprocess.check_output(["avr-size", options.firmware]).splitlines()[1].split()[:2]
    print(f"\n{options.curve} on a simulated {options.part}, with keys that OpenSSL has just made")
    print(f"  firmware       {sum(map(int, flash)):,} bytes of flash, printf included")
    with tempfile.TemporaryDirectory() as folder:
        command = [options.runner, options.part, options.firmware]
        return 0 if demonstrate(command, openssl.CURVES[options.curve], Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
