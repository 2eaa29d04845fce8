"""Reads the objects of a checked build: the C may call assembly only through a wrapper, which
asserts the kernel's contract. A curve object may point at a kernel, since the contract is asserted
where the pointer is followed."""

import argparse
import re
import sys
from pathlib import Path

from linkage import names, output

MAY_NAME_KERNELS = re.compile(r"checked_kernels\.|curve_|ed25519_constants|probe")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", default="", help="the prefix of the binutils")
    parser.add_argument("--allow", nargs="*", default=[], help="kernels that callers check")
    parser.add_argument("--objects", nargs="+", type=Path, required=True)
    options = parser.parse_args()

    assembly = [path for path in options.objects if path.name.endswith(".S.o")]
    kernels = names(options.tools, "--defined-only", assembly) - set(options.allow)
    wrappers = [path for path in options.objects if path.name == "checked_kernels.c.o"]
    wrapped = kernels & names(options.tools, "-u", wrappers)
    callers = [
        path
        for path in options.objects
        if path not in assembly and not MAY_NAME_KERNELS.match(path.name)
    ]
    listing = output(f"{options.tools}nm", "-A", "-P", "-u", *callers)
    problems = [
        f"{Path(path).stem} calls {name} with no wrapper"
        for path, name in re.findall(r"^(.+): (\w+) U", listing, re.MULTILINE)
        if name in kernels and not name.startswith("mcv_needs_")
    ]
    for problem in problems:
        print(f"FAILED: {problem}")
    print(f"{len(wrapped)} kernels in assembly have a wrapper")
    return 1 if problems or not wrapped else 0


if __name__ == "__main__":
    sys.exit(main())
