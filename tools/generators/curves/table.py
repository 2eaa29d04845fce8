"""The table of curves. A row gives a curve its object, its declarations, its self-test, and its
place in the lists of the tests, the demo and the benchmark.

tests/reference has the constants again, typed from the standards, since it is the oracle. Ted127
has functions of its own in place of an object, and ted127.py has its constants.
"""

from .comb import Comb
from .families import AnyCurve, Montgomery, Weierstrass

WEIERSTRASS = (
    Weierstrass(
        name="secp160r1",
        about="secp160r1 of SEC 2: a legacy curve with 80-bit security. Its order has 161 bits, so "
        "a private key, r and s each take one byte more than a coordinate.",
        openssl="secp160r1",
        source="SEC 2, version 1.0",
        p=2**160 - 2**31 - 1,
        b=0x1C97BEFC54BD7A8B65ACF89F81D4D4ADC565FA45,
        n=0x0100000000000000000001F4C8F927AED3CA752257,
        g=(
            0x4A96B5688EF573284664698968C38BB913CBFC82,
            0x23A628553168947D59DCC912042351377AC5FB32,
        ),
        comb=Comb(teeth=5, blocks=3),
    ),
    Weierstrass(
        name="p192",
        about="NIST P-192, also called secp192r1 and prime192v1: a legacy curve with 96-bit "
        "security.",
        openssl="prime192v1",
        source="FIPS 186-4",
        p=2**192 - 2**64 - 1,
        b=0x64210519E59C80E70FA7E9AB72243049FEB8DEECC146B9B1,
        n=0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831,
        g=(
            0x188DA80EB03090F67CBF20EB43A18800F4FF0AFD82FF1012,
            0x07192B95FFC8DA78631011ED6B24CDD573F977A11E794811,
        ),
        comb=Comb(teeth=5, blocks=3),
    ),
    Weierstrass(
        name="p224",
        about="NIST P-224, also called secp224r1: a legacy curve with 112-bit security.",
        openssl="secp224r1",
        source="FIPS 186-4",
        p=2**224 - 2**96 + 1,
        b=0xB4050A850C04B3ABF54132565044B0B7D7BFD8BA270B39432355FFB4,
        n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFF16A2E0B8F03E13DD29455C5C2A3D,
        g=(
            0xB70E0CBD6BB4BF7F321390B94A03C1D356C21122343280D6115C1D21,
            0xBD376388B5F723FB4C22DFE6CD4375A05A07476444D5819985007E34,
        ),
        comb=Comb(teeth=5, blocks=3),
    ),
    Weierstrass(
        name="p256",
        about="NIST P-256, also called secp256r1 and prime256v1, with 128-bit security: the one "
        "to choose.",
        openssl="prime256v1",
        source="FIPS 186-4",
        p=2**256 - 2**224 + 2**192 + 2**96 - 1,
        b=0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B,
        n=0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
        g=(
            0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
            0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
        ),
        comb=Comb(teeth=5, blocks=2),
        larger_comb=Comb(teeth=6, blocks=2),
        montgomery=True,
    ),
    Weierstrass(
        name="p384",
        about="NIST P-384, also called secp384r1, with 192-bit security. Its hash is SHA-384.",
        openssl="secp384r1",
        source="FIPS 186-4",
        p=2**384 - 2**128 - 2**96 + 2**32 - 1,
        b=0xB3312FA7E23EE7E4988E056BE3F82D19181D9C6EFE8141120314088F5013875AC656398D8A2ED19D2A85C8EDD3EC2AEF,
        n=2**384 - 0x389CB27E0BC8D220A7E5F24DB74F58851313E695333AD68D,
        g=(
            0xAA87CA22BE8B05378EB1C71EF320AD746E1D3B628BA79B9859F741E082542A385502F25DBF55296C3A545E3872760AB7,
            0x3617DE4A96262C6F5D9E98BF9292DC29F8F41DBD289A147CE9DA3113B5F0B8C00A60B1CE1D7E819D7A431D7C90EA0E5F,
        ),
        comb=Comb(teeth=5, blocks=3),
        hash="sha384",
    ),
    Weierstrass(
        name="secp256k1",
        about="secp256k1 of SEC 2, with 128-bit security. Signing gives the lower s, as the "
        "verifiers of Bitcoin and Ethereum demand.",
        openssl="secp256k1",
        source="SEC 2, version 2.0",
        p=2**256 - 2**32 - 977,
        b=7,
        n=0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141,
        g=(
            0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
            0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
        ),
        comb=Comb(teeth=5, blocks=3),
        beta=0x7AE96A2B657C07106E64479EAC3434E99CF0497512F58995C1396C28719501EE,
        eigenvalue=0x5363AD4CC05C30E0A5261C028812645A122E22EA20816678DF02967C1B23BD72,
        lower_s=True,
    ),
    Weierstrass(
        name="opf160_glv",
        about="Experimental, with about 79-bit security.",
        source="docs/curves.md",
        p=0xFF51 * 2**144 + 1,
        b=10,
        n=0xFF5100000000000000006A92D0A9AE5E1FD462B3,
        g=(2, 0x0CB5BA4CA9B6988E98F1127FD7129BDB180F749A),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x0EB9978168CC3A7992AD00A29DF1DCBA6A69FEE6,
        eigenvalue=0xAC4416C3D631BA4983EB0ED28ABA4AA0A26B619A,
    ),
    Weierstrass(
        name="opf192_glv",
        about="Experimental, with about 95-bit security.",
        source="docs/curves.md",
        p=0xF684 * 2**176 + 1,
        b=7,
        n=0xF683FFFFFFFFFFFFFFFFFFFF0EFFB5258B3F3F50D913FC23,
        g=(1, 0x735C2651C6F95C01248904438349307A8118D49C488ABF1E),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x09B16C91B9F0B2D3A4620BF62C767B4248AFFFBCA28CD4A4,
        eigenvalue=0x8442E65844C133A58EE001E27F97A1CE56B30220AD55BF07,
    ),
    Weierstrass(
        name="opf224_glv",
        about="Experimental, with about 110-bit security.",
        source="docs/curves.md",
        p=0xC5D3 * 2**208 + 1,
        b=37,
        n=0xC5D2FFFFFFFFFFFFFFFFFFFFFFFE3E943A207117FEC7CE03F5897937,
        g=(1, 0x4A9B43B6654E4E8A8EB5A3107AE747AA05F298388DC17638B9BD4A30),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x0AD03BCAED10EC14F3869FD809EB69BA2F65C0DA826CA86ECA26A6F1,
        eigenvalue=0xB677061F299C45CC39344EAE689C1BC1307EDFC44A50F9A397442F47,
    ),
    Weierstrass(
        name="opf256_glv",
        about="Experimental, with about 126-bit security.",
        source="docs/curves.md",
        p=0xAB90 * 2**240 + 1,
        b=7,
        n=0xAB8FFFFFFFFFFFFFFFFFFFFFFFFFFFFE5D03182B6CA5ED43EA127C68A8AC5841,
        g=(1, 0x7E2BE868EACFCE0DE247A1E8982860DA9DA7D9A8EDB2FA623E8E86CC997A6562),
        comb=Comb(teeth=5, blocks=3),
        montgomery=True,
        beta=0x3EF643FB3C0973E6142141FB9E253D7D8BEE043E66E56BAF882E4752ED526DB0,
        eigenvalue=0x87B2C9D72CB60EAAC53721892D55485BF14665670B00A1051931A6469107C978,
    ),
)


def opf(bits: int, security: int, u: int, **constants: int) -> Montgomery:
    return Montgomery(
        f"opf{bits}",
        about=f"Experimental, with {security}-bit security.",
        openssl="",
        p=(u << (bits - 16)) + 1,
        top_bit=bits - 3,
        **constants,
    )


MONTGOMERY = (
    Montgomery(
        field="curve25519",
        about="X25519 of RFC 7748, with about 128-bit security. The top bit of a peer's key is "
        "ignored.",
        openssl="X25519",
        p=2**255 - 19,
        a24=121666,
        top_bit=254,
        order=2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED,
        base_u=9,
        base_x=0x216936D3CD6E53FEC0A4E231FDD6DC5C692CC7609525A7B2C9562D608F25D51A,
    ),
    opf(
        bits=160,
        security=77,
        u=0xFF4C,
        a24=20529,
        order=0x3FD2FFFFFFFFFFFFFFFF8CF9A0C137571A71C473,
        base_u=20,
        base_x=0x9C663EF9EC36144DFB40D0D8DC83A41CAC846C27,
    ),
    opf(
        bits=192,
        security=93,
        u=0xF684,
        a24=51454,
        order=0x3DA0FFFFFFFFFFFFFFFFFFFFE799FE6E829E30E321E1B283,
        base_u=34,
        base_x=0x6A0AE5C2CB52160128D3EADF450EC9EB6B119D065AE23EBE,
    ),
    opf(
        bits=224,
        security=109,
        u=0xC5D3,
        a24=27222,
        order=0x3174BFFFFFFFFFFFFFFFFFFFFFFFB750F6281C765F6457FFCFFA6A0B,
        base_u=93,
        base_x=0x54308D67A2F269FFF2AEFBE05A3D21230DEAA4882237D43F057D99A8,
    ),
    opf(
        bits=256,
        security=125,
        u=0xFFD9,
        a24=55679,
        order=0x3FF63FFFFFFFFFFFFFFFFFFFFFFFFFFF93AB8A2CADF69506A5C502636AD3E42F,
        base_u=5,
        base_x=0x056008DE580BFCB660A6150B828E1985EE82F0FDC8606DD752155581D6B70048,
    ),
)

EVERY_CURVE: tuple[AnyCurve, ...] = (*WEIERSTRASS, *MONTGOMERY)
PRIMES = {curve.name: curve.p for curve in EVERY_CURVE}
A24 = {curve.name: curve.a24 for curve in MONTGOMERY}
