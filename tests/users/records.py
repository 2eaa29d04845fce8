"""Files of vectors, in the format that docs/testing.md gives."""

from pathlib import Path

from boards import require

Record = dict[str, bytes]


def read_records(path: Path) -> list[Record]:
    """A record ends where a name repeats."""
    records: list[Record] = []
    promised = "nothing"
    for number, line in enumerate(map(str.strip, path.read_text("utf-8-sig").splitlines()), 1):
        if line.startswith("# records:"):
            promised = line.partition(":")[2].strip()
        elif line and not line.startswith("#"):
            name, equals, digits = map(str.strip, line.partition("="))
            try:
                value = bytes.fromhex(digits)
            except ValueError:
                equals = ""
            require(equals, f"{path}:{number}: expected 'name = hex'")
            if not records or name in records[-1]:
                records.append({})
            records[-1][name] = value
    require(
        records and promised == str(len(records)),
        f"{path} has {len(records)} records, but its '# records:' line says {promised}",
    )
    return records
