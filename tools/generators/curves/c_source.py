"""Spells numbers, tables and moduli as C that serves either width of limb."""

from collections.abc import Iterable

WORDS_PER_LINE = 4


def word_count(value: int) -> int:
    return -(-value.bit_length() // 32)


def padded(count: int) -> int:
    """The words of a scanned table's entry that holds that many: see lib/bignum/select.h."""
    return count + count % 2


def words(value: int, count: int, indent: int) -> str:
    spelled = [f"MCV_WORD(0x{value >> (32 * i) & 0xFFFFFFFF:08x})," for i in range(count)]
    lines = (spelled[i : i + WORDS_PER_LINE] for i in range(0, count, WORDS_PER_LINE))
    return "\n".join(" " * indent + " ".join(line) for line in lines)


def modulus(m: int) -> str:
    bits = m.bit_length()
    return f"""{{
            .value = {{
{words(m, word_count(m), 16)}
            }},
            .inverse = (mcv_limb)(0x{pow(m, -1, 2**32):08x} & MCV_ALL_ONES),
            .bits = {bits},
            .bytes = {-(-bits // 8)},
            .limbs = MCV_LIMBS({bits}),
        }}"""


def flash_array(symbol: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"static const mcv_limb {symbol}[] MCV_FLASH({symbol}) = {{\n{body}\n}};\n"
