"""The polynomials that the formulas are held to follow the affine group laws.

Each is tried on points of its curves with random denominators. The affine laws are those that the
generators make their tables with.
"""

import random

import pytest

from generators.curves import ted127
from generators.curves.table import MONTGOMERY, WEIERSTRASS
from generators.curves.ted127 import Fp2
from prover.fields import FIELDS
from prover.formulas.polynomial import Polynomial
from prover.formulas.table import formulas_of

FORMULAS = {formula.name: formula for field in FIELDS for formula in formulas_of(field)}

each_weierstrass = pytest.mark.parametrize("curve", WEIERSTRASS, ids=lambda curve: curve.name)
each_mask = pytest.mark.parametrize("mask", [False, True])


@pytest.fixture
def draw():
    generator = random.Random(1)
    return lambda: generator.getrandbits(120) + 2


def law(name, *numbers):
    """The values of a formula's polynomials."""
    formula = FORMULAS[f"mcv_{name}"]
    point = {f"x{i}": number for i, number in enumerate(numbers)}
    variables = (Polynomial.variable(formula.field.p, name) for name in point)
    return [result.at(point) for result in formula.law(*variables)]


def jacobian(curve, point, z):
    return [point[0] * z**2 % curve.p, point[1] * z**3 % curve.p, z]


@each_weierstrass
def test_doubling(curve, draw):
    p = curve.times_g(draw())
    result = law(f"{curve.name}_point_double", *jacobian(curve, p, draw()))
    assert result[2] != 0
    assert result == jacobian(curve, curve.add(p, p), result[2])


@each_weierstrass
def test_addition(curve, draw):
    def add(p, q):
        return law(f"{curve.name}_point_add", *jacobian(curve, p, draw()), *q)

    p, q = curve.times_g(draw()), curve.times_g(draw())
    result = add(p, q)
    assert result[2] != 0
    assert result == jacobian(curve, curve.add(p, q), result[2])
    assert add(p, p) == [0, 0, 0]
    x, _, z = add(p, (p[0], -p[1]))
    assert x != 0
    assert z == 0


@each_weierstrass
@each_mask
def test_co_z_step(curve, mask, draw):
    xp, yp = curve.g

    def state(m, z):
        (xq, yq), (xr, _) = curve.times_g(m), curve.times_g(m + 1)
        slope = (yq - yp) * pow(xq - xp, -1, curve.p)
        return [x % curve.p for x in ((xq - xp) * z**2, (xr - xp) * z**2, slope * z, 2 * yp * z**3)]

    m = draw()
    result = law(f"{curve.name}_co_z_step with swap = {mask}", *state(m, draw()))
    after = 2 * (-m - 1 if mask else m) + 1
    z = result[2] * pow(state(after, 1)[2], -1, curve.p)
    assert z != 0
    assert result == state(after, z)


@pytest.mark.parametrize("curve", MONTGOMERY, ids=lambda curve: curve.name)
@each_mask
def test_ladder_step(curve, mask, draw):
    def u_of(k):
        _, y = curve.times(k, curve.base)
        return curve.divide(1 + y, 1 - y)

    q, difference, pz, qz = (draw() for _ in range(4))
    p = q + difference
    pair = u_of(p) * pz, pz, u_of(q) * qz, qz
    result = law(f"{curve.name}_step with double_q = {mask}", *pair, u_of(difference))
    assert curve.divide(*result[:2]) == u_of(2 * (q if mask else p))
    assert curve.divide(*result[2:]) == u_of(p + q)


@pytest.mark.parametrize("curve", MONTGOMERY, ids=lambda curve: curve.name)
def test_edwards_formulas(curve, draw):
    def affine_after(name, *block):
        e, f, g, h = law(f"{curve.name}_edwards_{name}", p[0] * zg, zf, zg, p[1] * zf, *block)
        return curve.divide(e, g), curve.divide(h, f)

    p, zf, zg = curve.times(draw(), curve.base), draw(), draw()
    assert affine_after("double") == curve.add(p, p)
    entries = [curve.times(k, curve.base) for k in range(1, 9)]
    block = [curve.divide(y + sign * x, 2) for sign in (-1, 1) for x, y in entries]
    block += [curve.d * x * y for x, y in entries]
    for index, q in enumerate(entries):
        assert affine_after(f"add with index = {index}", *block) == curve.add(p, q)


def ted_law(name, *elements):
    parts = law(f"ted_{name}", *(part for z in elements for part in (z.re, z.im)))
    return list(map(Fp2, parts[::2], parts[1::2]))


def affine(h, f, e, g):
    return e / g, h / f


@pytest.fixture
def working(draw):
    """The generator, in that form."""
    (x, y), f, g = ted127.G, Fp2(draw(), draw()), Fp2(draw(), draw())
    return y * f, f, x * g, g


def test_ted_double(working):
    assert affine(*ted_law("double", *working)) == ted127.add(ted127.G, ted127.G)


def test_ted_extend(working):
    x, y = ted127.G
    plus, minus, t, z = ted_law("extend", *working)
    assert (plus / z, minus / z, t / z) == (y + x, y - x, x * y)


def test_ted_add(working):
    x, y = q = ted127.add(ted127.G, ted127.G)
    entry = (y + x) / ted127.TWO, (y - x) / ted127.TWO, ted127.D * x * y
    result = ted_law("add", *ted_law("extend", *working), *entry)
    assert affine(*result) == ted127.add(ted127.G, q)


@pytest.mark.parametrize("q", range(4))
def test_ted_psi(working, q):
    result = ted_law(f"apply_psi with q = {q} mod 4", *working)
    assert affine(*result) == ted127.psi_orbit(ted127.G)[q]
