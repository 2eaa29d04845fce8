"""Products as sets of terms that may be added up in almost any order, for the Cortex-M4.

Eight words times eight do not fit the registers, so the order decides how many words are spilled
and how many loads come in runs. An order is text that names each term once. Each of its lines
starts by loading the words of b that it needs and the line before did not. Any order that
`add_up` accepts gives the right result; search.py looks for fast ones.

A pile holds words of one weight that have yet to be added, and stands for its last word once all
the others are used up. The piles t0, t1... are the columns of the result. UMAAL takes two words
from its column, and gives one back and one to the next. Where a column gets too few words for
that, zeros make up the number, and two at once cost nothing, because UMULL takes none.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from .program import Number, Operand, Program, Word


class OrderError(Exception):
    """A term comes before one that it depends on."""


@dataclass(frozen=True)
class Term:
    instruction: str
    gives: tuple[str, ...]  # the piles that its results go to
    reads: tuple[str | int, ...] = ()  # finished piles, constants, or a shift
    takes: int = 0  # how many words it uses up, from the first pile that it gives to

    @property
    def uses_flags(self) -> bool:
        return self.instruction in ("adds", "adcs", "adc")


Terms = dict[str, Term]  # by name; those that use the flags must keep this order


def multiple(column: int, x: str, y: str | int) -> Term:
    return Term("umaal", (f"t{column}", f"t{column + 1}"), (x, y), takes=2)


def product_terms(n: int) -> Terms:
    """a b. The term 35 is a3 b5."""
    return {f"{i}{j}": multiple(i + j, f"a{i}", f"b{j}") for j in range(n) for i in range(n)}


def square_terms(n: int) -> Terms:
    """a^2, as the sum of a[j] B^j (a[j] B^j + 2 (a mod B^j)) for B = 2^32.

    Twice the lower words are d0, d1... and a top bit, whose product with a[j] is the term m<j>.
    Each of those stands where a zero would. The term 35 is d3 a5, and 55 is a5 a5.
    """
    terms = {"00": multiple(0, "a0", "a0")}
    for j in range(1, n):
        word, below = f"a{j}", f"a{j - 1}"
        terms[f"m{j}"] = Term("and", (f"t{2 * j}",), (word, below, "asr #31"))
        terms[f"d{j - 1}"] = Term("adcs" if j > 1 else "adds", (f"d{j - 1}",), (below, below))
        terms |= {f"{i}{j}": multiple(i + j, f"d{i}", word) for i in range(j)}
        terms[f"{j}{j}"] = multiple(2 * j, word, word)
    return terms


class Piles:
    def __init__(self, p: Program, terms: Terms, a: Number) -> None:
        self.p = p
        self.words = defaultdict(list, {f"a{i}": [word] for i, word in enumerate(a)})
        self.due = Counter(pile for term in terms.values() for pile in term.gives)
        self.zeros = Counter({pile: 1 - words for pile, words in self.due.items()})
        for term in terms.values():
            self.zeros[term.gives[0]] += term.takes

    def read(self, source: str | int) -> Operand:
        if isinstance(source, int) or source.startswith("asr"):
            return source
        if self.due[source]:
            raise OrderError(f"{source} is not finished")
        (word,) = self.words[source]
        return word

    def take(self, pile: str, wanted: int) -> list[Word]:
        """The newest words of the pile, and as few zeros as will do."""
        words = self.words[pile]
        count = wanted if len(words) >= wanted else 0 if self.zeros[pile] >= 2 else 1
        self.zeros[pile] -= wanted - count
        if count > len(words) or self.zeros[pile] < 0:
            raise OrderError(f"{pile} has too few words")
        return [words.pop() for _ in range(count)][::-1]

    def add(self, term: Term) -> None:
        operands = [self.read(source) for source in term.reads]
        taken = self.take(term.gives[0], term.takes)
        results: tuple[Word, ...]
        if term.instruction == "umaal":
            x, y = (self.p.shared(f) if isinstance(f, int) else f for f in operands)
            assert isinstance(x, Word) and isinstance(y, Word)
            results = self.p.multiply(x, y, *taken)
        elif len(taken) == term.takes:
            results = (self.p.op(term.instruction, *taken, *operands),)
        else:
            raise OrderError("only a product takes zeros")
        for pile, word in zip(term.gives, results, strict=True):
            self.words[pile].append(word)
            self.due[pile] -= 1


def add_up(p: Program, terms: Terms, order: str, a: Number, b: Word | None = None) -> Number:
    """The columns of the sum, for the words a and a pointer to as many words b."""
    flagged = [name for name, term in terms.items() if term.uses_flags]
    if sorted(order.split()) != sorted(terms):
        raise OrderError("each term must be named once")
    if [name for name in order.split() if name in flagged] != flagged:
        raise OrderError("a carry would be lost")

    piles = Piles(p, terms, a)
    loaded: list[int] = []
    for line in order.strip().splitlines():
        reads = [source for name in line.split() for source in terms[name].reads]
        needed = [j for j in range(len(a)) if f"b{j}" in reads]
        for j in needed:
            if j not in loaded:
                assert b is not None
                piles.words[f"b{j}"] = [p.load(b, j)]
        loaded = needed
        for name in line.split():
            piles.add(terms[name])
    return [piles.words[f"t{k}"][0] for k in range(2 * len(a))]
