"""Arithmetic modulo each prime on the Cortex-M4. Any value of n words goes in, and one comes out.

B is 2^32, and N is B^n.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ..curves.c_source import word_count, words_of
from ..curves.table import PRIMES
from .products import Shifted, chain, halved, row, shifted_chain, times_small
from .program import WORD_MASK, Number, Program, Word, is_immediate
from .terms import Term, Terms, multiple

TOP_BIT = 1 << 31
SIGN = "asr #31"


def borrow_mask(p: Program, any_word: Word) -> Word:
    """All ones if the carry flag is clear, which it leaves alone."""
    return p.op("sbc", any_word, any_word)


def masked(p: Program, mask: Word, value: int) -> Word | int:
    if value in (0, WORD_MASK):
        return mask if value else 0
    return p.op("and", mask, value) if is_immediate(value) else p.op("bic", mask, value ^ WORD_MASK)


@dataclass(frozen=True)
class Modulus(ABC):
    name: str
    prime: int

    @property
    def n(self) -> int:
        return word_count(self.prime)

    @abstractmethod
    def add(self, p: Program, a: Number, b: Number) -> Number: ...

    @abstractmethod
    def sub(self, p: Program, a: Number, b: Number) -> Number: ...

    @abstractmethod
    def reduce(self, p: Program, t: Number) -> Number:
        """From the 2n words of a product, and of any terms that `reduction` adds to it."""

    def reduction(self, is_square: bool) -> Terms:
        return {}


class ForLadder(Modulus):
    """The field of a Montgomery curve."""

    @abstractmethod
    def scaled_sum(self, p: Program, a: Number, b: Number, factor: Word) -> Number:
        """a + b factor, for a factor up to the curve's a24. The words of a are used up."""


class SpareBit(ForLadder):
    """p = N/2 - h for a small h.

    The top word of a sum is taken first. What exceeds its lower 31 bits is folded into the carry
    that the other words start from, and the spare bit then has room for the carry that they end in.
    """

    @property
    def h(self) -> int:
        return (1 << 32 * self.n - 1) - self.prime

    def scaled_sum(self, p: Program, a: Number, b: Number, factor: Word) -> Number:
        """Any factor below B / 4h will do."""
        top, excess = p.multiply(b[-1], factor, a[-1])
        top, excess = chain(p, "adds", "adcs", (top, excess), (top, excess))
        return self.from_the_top(p, a, b, factor, top, excess)

    def from_the_top(
        self, p: Program, a: Number, b: Number, factor: Word, top: Word, excess: Word
    ) -> Number:
        """a + b factor, given the two words of twice its top column."""
        words, carry = row(p, a[:-1], b[:-1], factor, p.op("mul", excess, p.constant(self.h)))
        return [*words, p.op("add", carry, top, "lsr #1")]

    def add(self, p: Program, a: Number, b: Number) -> Number:
        return self.scaled_sum(p, a, b, p.shared(1))

    def sub(self, p: Program, a: Number, b: Number) -> Number:
        """A borrow is worth 2h. The top bit is set and made up for, so that no other follows."""
        r = chain(p, "subs", "sbcs", a, b)
        times = p.op("lsr", p.op("mvn", r[-1], "rrx"), 30)  # 2 for a borrow, and 1 for a clear bit
        owed = p.op("mul", times, p.constant(self.h))
        raised = [*r[:-1], p.op("orr", r[-1], TOP_BIT)]
        return chain(p, "subs", "sbcs", raised, [owed] + [0] * (self.n - 1))

    def reduce(self, p: Program, t: Number) -> Number:
        a, b = t[: self.n], t[self.n :]
        top, excess = p.multiply(b[-1], p.constant(4 * self.h), p.op("mov", a[-1]), a[-1])
        return self.from_the_top(p, a, b, p.shared(2 * self.h), top, excess)


class FullWidth(Modulus):
    """p = N - d for an odd d, so that a carry is worth d."""

    @property
    def d(self) -> int:
        return (1 << 32 * self.n) - self.prime

    def fold_carry(self, p: Program, r: Number, size: int) -> Number:
        """Adds d to the lowest words if the carry is set. The carry itself supplies 1 of that, and
        subtracting a word's complement adds the word."""
        clear = borrow_mask(p, r[0])
        words = []
        for word, value in zip(r, words_of(self.d - 1, size), strict=False):
            if value == 0:
                words.append(p.op("adcs", word, 0))
            elif value == WORD_MASK:
                words.append(p.op("sbcs", word, clear))
            else:
                name, bits = ("orn", value) if is_immediate(value) else ("orr", value ^ WORD_MASK)
                words.append(p.op("sbcs", word, p.op(name, clear, bits)))
        return [*words, *r[size:]]

    def fold_borrow(self, p: Program, r: Number, size: int) -> Number:
        """Subtracts d from the lowest words if there is a borrow, which itself takes 1 of that."""
        borrow = borrow_mask(p, r[0])
        owed = [masked(p, borrow, value) for value in words_of(self.d - 1, size)]
        return [*chain(p, "sbcs", "sbcs", r[:size], owed), *r[size:]]

    @property
    def short(self) -> int:
        """The words that a second fold can change: the first has left a value within 7d of 0."""
        return word_count(8 * self.d)

    def add(self, p: Program, a: Number, b: Number) -> Number:
        r = self.fold_carry(p, chain(p, "adds", "adcs", a, b), self.n)
        return self.fold_carry(p, r, self.short)

    def sub(self, p: Program, a: Number, b: Number) -> Number:
        r = self.fold_borrow(p, chain(p, "subs", "sbcs", a, b), self.n)
        return self.fold_borrow(p, r, self.short)

    @abstractmethod
    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        """The n words of q d, for a small q with a sign."""

    def fold(self, p: Program, r: Number, excess: Word) -> Number:
        """r + excess N, for a small excess with a sign."""
        r = shifted_chain(p, "adds", r, self.times_d(p, excess))
        again = p.op("adc", p.shared(0), excess, SIGN)
        lowest = self.times_d(p, again)[: self.short]
        return [*shifted_chain(p, "adds", r[: self.short], lowest), *r[self.short :]]

    def sub_twice(self, p: Program, a: Number, b: Number) -> Number:
        carry = p.op("lsr", b[0], 31)
        r = [p.op("subs", a[0], b[0], "lsl #1")]
        for x, y in zip(a[1:], b[1:], strict=True):
            doubled, carry = p.multiply(y, p.shared(1), y, carry)
            r.append(p.op("sbcs", x, doubled))
        return self.fold(p, r, p.op("sub", borrow_mask(p, carry), carry))

    def six_differences(self, p: Program, a: Number, b: Number) -> Number:
        r, excess = times_small(p, chain(p, "subs", "sbcs", a, b), 6)
        return self.fold(p, r, p.op("mla", borrow_mask(p, excess), p.shared(6), excess))

    def mean(self, p: Program, a: Number, b: Number) -> Number:
        """An odd sum gains p, or loses it if there is a carry, so that it stays below 2N.
        Subtracting ~p adds p + 1, and the halving drops the 1."""
        r = chain(p, "adds", "adcs", a, b)
        clear = borrow_mask(p, r[0])
        odd = p.op("sbfx", r[0], 0, 1)
        words = [masked(p, odd, word) for word in words_of(self.prime, self.n)]
        flipped = {w: p.op("eor", clear, w) if w else clear for w in dict.fromkeys(words)}
        return halved(p, chain(p, "subs", "sbcs", r, [flipped[word] for word in words]))

    def half(self, p: Program, a: Number) -> Number:
        odd = p.op("sbfx", a[0], 0, 1)
        words = [masked(p, odd, word) for word in words_of(self.prime, self.n)]
        return halved(p, chain(p, "adds", "adcs", a, words))


class Secp160r1(FullWidth):
    """d = 2^31 + 1."""

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        low = p.op("adds", q, q, "lsl #31")
        high = p.op("adc", p.op("asr", q, 1), q, SIGN)
        return [(low,), (high,), *[(q, SIGN)] * 3]

    def reduce(self, p: Program, t: Number) -> Number:
        """d is one word. The excess of the first fold is at most d, so the second adds under 2^63,
        and if that carries, two words hold what is left and d."""
        d = p.constant(self.d)
        (lowest, *rest), excess = row(p, t[:5], t[5:], d)
        lowest, carry = p.multiply(excess, d, lowest)
        return self.fold_carry(p, [lowest, *chain(p, "adds", "adcs", rest, [carry, 0, 0, 0])], 2)


class P192(FullWidth):
    """d = B^2 + 1."""

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        return [(q,), (q, SIGN), (p.op("add", q, q, SIGN),), *[(q, SIGN)] * 3]

    def reduce(self, p: Program, t: Number) -> Number:
        """With the upper half as (u, v, w) in units of 2^64, and d = 2^64 + 1, that half is worth
        (u, v, w) + (w, u, v) + (0, w, 0)."""
        r, u, v, w = t[:6], t[6:8], t[8:10], t[10:]
        excess = p.constant(0)
        terms: list[list[Word | int]] = [[*u, *v, *w], [*w, *u, *v], [*w, 0, 0]]
        for term in terms:
            skipped = 6 - len(term)
            r = [*r[:skipped], *chain(p, "adds", "adcs", r[skipped:], term)]
            excess = p.op("adc", excess, 0)
        return self.fold_carry(p, chain(p, "adds", "adcs", r, [excess, 0, excess, 0, 0, 0]), 3)


class P224(FullWidth):
    """d = B^3 - 1."""

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        lowest = p.op("rsb", q, 0)
        third = p.op("add", q, lowest, SIGN)
        return [(lowest,), *[(lowest, SIGN)] * 2, (third,), *[(q, SIGN)] * 3]

    def reduce(self, p: Program, t: Number) -> Number:
        """With the upper half as g B^4 + h, that half is worth h B^3 - s, for s = h + g + g (B - 1)
        B^3. Both terms are below N - d, so folding the excess once leaves no other."""
        r, h, g = t[:7], t[7:11], t[11:]
        r = [*r[:3], *chain(p, "adds", "adcs", r[3:], h)]
        excess = p.op("adc", p.shared(0), 0)
        s = chain(p, "adds", "adcs", h[:3], g)
        addends = [h[3], p.op("adc", p.shared(0), 0)]
        for word in g:
            low, *addends = p.multiply(word, p.shared(WORD_MASK), *addends)
            s.append(low)
        r = chain(p, "subs", "sbcs", r, [*s, *addends])
        return shifted_chain(p, "adds", r, self.times_d(p, p.op("sbc", excess, 0)))


class P256(FullWidth):
    """In Montgomery form. Here d lies between 2^223 and 2^224, so the top word of a sum tells
    whether p must go into it twice, and a single pass does both."""

    def with_multiple(self, p: Program, name: str, r: Number, minus_q: Word) -> Number:
        """r plus or minus q p, mod N, for q = 0, 1 or 2."""
        q = p.op("rsb", minus_q, 0)
        nonzero = (minus_q, "asr #1")
        words = [(minus_q,), nonzero, nonzero, (q, "lsr #1"), (0,), (0,), (q,), (minus_q,)]
        return shifted_chain(p, name, r, words)

    def add(self, p: Program, a: Number, b: Number) -> Number:
        r = chain(p, "adds", "adcs", a, b)
        carry = p.op("mvn", borrow_mask(p, r[0]))
        p.emit("cmp", p.op("mvn", r[7]), carry, "lsr #31")  # borrows on a carry and a full word
        return self.with_multiple(p, "subs", r, p.op("sbc", carry, 0))

    def sub(self, p: Program, a: Number, b: Number) -> Number:
        r = chain(p, "subs", "sbcs", a, b)
        borrow = borrow_mask(p, r[0])
        p.emit("cmp", r[7], borrow, "lsr #31")  # borrows on a borrow and an empty word
        return self.with_multiple(p, "adds", r, p.op("sbc", borrow, 0))

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        """q (1 - B^3 - B^6 + B^7), where a word below 0 borrows from those above."""
        third = p.op("rsb", q, q, SIGN)
        sixth = p.op("rsb", q, third, SIGN)
        top = p.op("add", q, sixth, SIGN)
        return [(q,), *[(q, SIGN)] * 2, (third,), *[(third, SIGN)] * 2, (sixth,), (top,)]

    def fold(self, p: Program, r: Number, excess: Word) -> Number:
        """Adding excess d would add the excess to the top word, less a trifle. What carries out of
        that sum joins the excess beforehand."""
        p.emit("cmn", r[7], excess)
        return shifted_chain(p, "adds", r, self.times_d(p, p.op("adc", excess, excess, SIGN)))

    def reduction(self, is_square: bool) -> Terms:
        """The result is (t + q p) / N, where q is the low half of t + q (p + 1). As p + 1 = B^3 +
        B^6 + (B - 1) B^7, word i of q makes the three terms x<i>, y<i> and z<i>.

        In the lower columns, x and y stand where zeros would, as far as there are any. From there
        on x goes through the flag and y through UMAAL, whose carry is then small enough to take
        the flag's last. The c terms settle the carries that the chains end in.
        """
        first_x, first_y = (8, 6) if is_square else (9, 8)  # the columns where the chains start
        terms: Terms = {}
        for i in range(8):
            q, x, y = f"t{i}", (f"t{i + 3}",), (f"t{i + 6}",)
            if i + 3 < first_x:
                terms[f"x{i}"] = Term("mov", x, (q,))
            else:
                terms[f"x{i}"] = Term("adcs" if i + 3 > first_x else "adds", x, (q,), takes=1)
            if i + 6 < first_y:
                terms[f"y{i}"] = Term("mov", y, (q,))
            else:
                terms[f"y{i}"] = multiple(i + 6, q, 1)
            terms[f"z{i}"] = multiple(i + 7, q, WORD_MASK)
        return terms | {
            "y4": Term("umaal", ("t10", "small"), ("t4", 1), takes=2),
            "c11": Term("adc", ("t11",), ("small", 0)),
            "c14": Term("adds", ("t14",), takes=2),
            "c15": Term("adcs", ("t15",), takes=2),
        }

    def reduce(self, p: Program, t: Number) -> Number:
        return self.fold_carry(p, t[8:], 8)  # the upper half is below N + p


class Secp256k1(FullWidth):
    """d = B + k for a small k."""

    @property
    def k(self) -> int:
        return self.d & WORD_MASK

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        lowest = p.op("mul", q, p.shared(self.k))
        return [(lowest,), (p.op("add", q, q, SIGN),), *[(q, SIGN)] * 6]

    def reduce(self, p: Program, t: Number) -> Number:
        """The upper half goes in k times by UMAAL, and B times by the flag. The excess is at most
        d, so a word and a bit. The second fold adds under 2^65, and if that carries, three words
        hold what is left and d."""
        k, h = p.shared(self.k), t[8:]
        lowest, carry = p.multiply(h[0], k, t[0])
        r = [lowest]
        for i in range(1, 8):
            word, carry = p.multiply(h[i], k, t[i], carry)
            r.append(p.op("adcs" if i > 1 else "adds", word, h[i - 1]))
        excess = p.op("adcs", carry, h[7])
        bit = p.op("adc", p.constant(0), 0)
        r[:2], carry = row(p, r[:2], [excess, bit], k)
        r[1:] = chain(p, "adds", "adcs", r[1:], [excess, p.op("add", carry, bit), *[0] * 5])
        return self.fold_carry(p, r, 3)


class P384(FullWidth):
    """d = 1 - B + B^3 + B^4."""

    def times_d(self, p: Program, q: Word) -> list[Shifted]:
        """A word below 0 borrows from those above."""
        first = p.op("rsb", q, q, SIGN)
        third = p.op("add", q, first, SIGN)
        fourth = p.op("add", q, third, SIGN)
        return [(q,), (first,), (first, SIGN), (third,), (fourth,), *[(q, SIGN)] * 7]

    def reduce(self, p: Program, t: Number) -> Number:
        """The upper half h is worth h d. The words that pass N there, which are h / B^8 + h / B^9 -
        h / B^11, join the lowest four of h beforehand, to give q and a carry c of at most 2.

        One pass then adds the rest of q d, column by column: q, q B^3 and q B^4 by UMAAL, each with
        a carry of its own, and -q B by the flag. In c B^4 d, the terms -c B^5 + c B^7 are c (B - 1)
        in two columns, and the others join a carry.
        """
        r, h, one = list(t[:12]), t[12:], p.shared(1)
        q, c = row(p, h[:4], h[8:], one)
        passing = chain(p, "subs", "sbcs", h[9:], [h[11], 0, 0])  # no borrow is left
        q = [*chain(p, "adds", "adcs", q, [*passing, 0]), *h[4:]]
        c = p.op("adc", c, 0)

        carries: dict[int, list[Word]] = {0: [], 3: [], 4: []}  # by the power of B
        for i in range(12):
            if i in (4, 8):
                carries[0] = [p.op("add", *carries[0], c)]
            if i == 5:
                r[5:7], carry = row(p, r[5:7], [c, c], p.constant(WORD_MASK))
            if i == 7:
                carries[0] = [p.op("add", *carries[0], carry)]
            for power in (power for power in carries if power <= i):
                r[i], *carries[power] = p.multiply(q[i - power], one, r[i], *carries[power])
            if i > 0:
                r[i] = p.op("sbcs" if i > 1 else "subs", r[i], q[i - 1])
        excess = p.op("add", p.op("add", *carries[0], *carries[3]), *carries[4])
        return self.fold(p, r, p.op("sbc", excess, 0))


SECP160R1 = Secp160r1("secp160r1", PRIMES["secp160r1"])
NIST_P192 = P192("p192", PRIMES["p192"])
NIST_P224 = P224("p224", PRIMES["p224"])
NIST_P256 = P256("p256", PRIMES["p256"])
NIST_P384 = P384("p384", PRIMES["p384"])
SECP256K1 = Secp256k1("secp256k1", PRIMES["secp256k1"])
CURVE25519 = SpareBit("curve25519", PRIMES["curve25519"])
