"""Long products on ARMv6-M.

asm/armv6m/armv6m_products*.S has some lengths, written by hand. Any other is made of those by
Karatsuba's method, in its subtractive form, whose factors are no longer than the halves. The
longest goes by thirds, in a routine of its own that keeps no register, as those by hand.
"""

from itertools import combinations

from .program import Rows
from .steps import ZERO, Kind, Number, Step, Word
from .thumb import Thumb

BY_HAND = (96, 128, 160, 256)  # bits
BY_THIRDS = 384

Pair = tuple[Number, Number]


class ThumbWithProducts(Thumb):
    def product(self, a: Number, b: Number) -> list[Word]:
        n, h = len(a), (len(a) + 1) // 2
        if 32 * n in (*BY_HAND, BY_THIRDS):
            name, factors = ("sqr", [a]) if a == b else ("mul", [a, b])
            return self.result_of(f"mcv_armv6m_{name}{32 * n}", 2 * n, *map(self.address, factors))
        plus, minus = self.cross_terms((a[:h], a[h:]), (b[:h], b[h:]))
        low, high = self.product(a[:h], b[:h]), self.product(a[h:], b[h:])
        return [*low[:h], *self.sum(2 * n - h, [*low[h:], *high], low, high, *plus, minus=minus)]

    def distance(self, x: Number, y: Number) -> tuple[Number, Word]:
        """|x - y|, and a mask that is true if x < y. y is no longer than x."""
        self.emit(Step(Kind.NOTHING, used=list(x)))  # so that one instruction loads it
        *difference, is_less = self.sum(len(x) + 1, x, minus=[y])
        flipped = [self.logic("xor", word, is_less) for word in difference]
        return self.prepared(self.sum(len(x), flipped, minus=[[is_less]])), is_less

    def cross_terms(self, a: Pair, b: Pair) -> tuple[Rows, Rows]:
        """The rows to add to a0 b0 + a1 b1, and those to take away, to make it a0 b1 + a1 b0.
        They come to -(a0 - a1) (b0 - b1)."""
        first, a_is_less = self.distance(*a)
        if a == b:
            return [], [self.product(first, first)]
        second, b_is_less = self.distance(*b)
        sign = self.compute("mvns  {0}, {1}", self.logic("xor", a_is_less, b_is_less))
        sign.least, sign.most = -1, 0
        flipped = [self.logic("xor", word, sign) for word in self.product(first, second)]
        return [[*flipped, sign]], [[sign]]

    def product_by_thirds(self, a: Number, b: Number) -> list[Word]:
        """Six products, where two levels of halves take nine. With thirds of size W, it is

            (a0 b0 + a1 b1 W + a2 b2 W^2) (1 + W + W^2),

        and the cross terms of each i < j times W^(i + j). It is summed a third at a time, and the
        sign of a cross term joins the carry out of its upper half.
        """
        h = len(a) // 3
        x, y = ([z[i : i + h] for i in range(0, 3 * h, h)] for z in (a, b))
        plus: list[list[Number]] = [[] for _ in range(6)]
        minus: list[list[Number]] = [[] for _ in range(6)]
        for i, j in combinations(range(3), 2):
            terms = self.cross_terms((x[i], x[j]), (y[i], y[j]))
            for thirds, rows in zip((plus, minus), terms, strict=True):
                for row in rows:
                    thirds[i + j].append(row[:h])
                    thirds[i + j + 1].append(row[h:])
        low, middle, high = map(self.product, x, y)
        upper = self.sum(3 * h, [*low[h:], *high], middle)
        first = [*low[:h], *self.in_memory(upper)]
        total, carry = first[:h], ZERO
        for k in range(1, 6):
            own = [first[h * i : h * i + h] for i in range(4) if k - 2 <= i <= k]
            *words, carry = self.sum(h + (k < 5), *own, *plus[k], [carry], minus=minus[k])
            total += words
        return [*total, carry]
