"""Spells numbers, tables and moduli as C that serves either width of limb."""

from collections.abc import Iterable

WORDS_PER_LINE = 4


def words_of(value: int, n: int) -> list[int]:
    return [value >> 32 * i & 0xFFFFFFFF for i in range(n)]


def byte_count(value: int) -> int:
    return -(-value.bit_length() // 8)


def word_count(value: int) -> int:
    return -(-value.bit_length() // 32)


def padded(count: int) -> int:
    """The words of a scanned table's entry that holds that many: see lib/bignum/select.h."""
    return count + count % 2


def words(value: int, count: int, indent: int) -> str:
    spelled = [f"MCV_WORD(0x{word:08x})," for word in words_of(value, count)]
    lines = (spelled[i : i + WORDS_PER_LINE] for i in range(0, count, WORDS_PER_LINE))
    return "\n".join(" " * indent + " ".join(line) for line in lines)


def members(indent: int, **values: object) -> str:
    return "\n".join(f"{' ' * indent}.{member} = {value}," for member, value in values.items())


def braces(indent: int, **values: object) -> str:
    """A struct's initializer, for a member at that indent."""
    return f"{{\n{members(indent + 4, **values)}\n{' ' * indent}}}"


def modulus(indent: int, m: int, symbol: str) -> str:
    """An mcv_modulus whose limbs are the array of that name."""
    bits = m.bit_length()
    return braces(
        indent,
        value=symbol,
        inverse=f"(mcv_limb)(0x{pow(m, -1, 2**32):08x} & MCV_ALL_ONES)",
        bits=bits,
        bytes=byte_count(m),
        limbs=f"MCV_LIMBS({bits})",
    )


def group(
    name: str, p: int, kernels: str, r_squared: int, half: str = "", has_formulas: bool = True
) -> tuple[str, str]:
    """What a curve's mcv_group refers to, and that member. r_squared is 0 unless the field is in
    Montgomery form. `half` is a macro for the kernel of that name, if the curve ever needs one."""
    count = word_count(p)
    definitions = [flash_array(f"{name}_p", [words(p, count, 4)])]
    field = {
        "top": f"MCV_TOP_LIMB(0x{p >> 32 * (count - 1):08x})",
        "p": modulus(12, p, f"{name}_p"),
        **{kernel: f"mcv_{kernels}_{kernel}" for kernel in ("add", "sub", "mul", "sqr")},
    }
    if half:
        field["half"] = half
    if r_squared:
        definitions.append(flash_array(f"{name}_p_r_squared", [words(r_squared, count, 4)]))
        field["r_squared"] = f"{name}_p_r_squared"
    definitions.append(f"static MCV_STACK_WIPE({name}_wipe, MCV_{name.upper()}_DEPTH);\n")
    form = {"change_form": "mcv_montgomery_form"} if r_squared else {}
    member = members(8, field=braces(8, **field), **form, wipe=f"{name}_wipe")
    if has_formulas:
        interpreter = "mcv_p256_evaluate" if kernels == "p256" else "mcv_evaluate_by_kernels"
        member += f"\n#ifdef MCV_ASM_P256_EVALUATE\n{members(8, evaluate=interpreter)}\n#endif"
    return "\n".join(definitions), f"    .group = {{\n{member}\n    }},"


def flash_array(symbol: str, lines: Iterable[str]) -> str:
    """It is static, unless its name has the library's prefix."""
    body = "\n".join(lines)
    linkage = "" if symbol.startswith("mcv_") else "static "
    return f"{linkage}const mcv_limb {symbol}[] MCV_FLASH({symbol}) = {{\n{body}\n}};\n"
