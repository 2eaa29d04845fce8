"""Writes docs/figures.md, and fails if a figure is over its budget."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

import mote
from measurements import Cost, Row, all_figures, curves_of, measure_costs, output, read_rows

ROOT = Path(__file__).resolve().parents[2]
FOOTPRINT = {
    "flash": "Flash, bytes",
    "stack": "Stack, bytes",
    "static_ram": "Static RAM, bytes",
    "ecmqv_over_ecdh": "ECMQV's cycles over ECDH's",
}


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:,.0f}" if value == int(value) else f"{value:.2f}"


def table(heading: list[str], rows: Iterable[list[str]], text_columns: int = 1) -> str:
    rule = ["---" if i < text_columns else "---:" for i in range(len(heading))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, rule, *rows))


def is_kernel(name: str) -> bool:
    return ".field_" in name or ".product_" in name


def operations(costs: dict[str, Cost], budgets: dict[str, float]) -> str:
    return table(
        ["Operation", "Cycles", "Most", "Budget", "ms", "mJ", "Stack"],
        (
            [
                f"`{name}`",
                number(cost.mean),
                number(cost.most) if cost.most != cost.least else "",
                number(budgets.get(name)),
                number(round(mote.milliseconds(cost.mean))),
                f"{mote.millijoules(cost.mean):.1f}",
                number(cost.stack),
            ]
            for name, cost in costs.items()
            if not is_kernel(name)
        ),
    )


def by_curve(
    labels: dict[str, str], curves: list[str], figures: dict[str, float], budgets: dict[str, float]
) -> str:
    def cell(name: str) -> str:
        limit = f" (budget {number(budgets[name])})" if name in budgets else ""
        return number(figures[name]) + limit

    rows = ([label, *(cell(f"{c}.{key}") for c in curves)] for key, label in labels.items())
    return table(["", *curves], rows)


def comparison(others: list[Row], figures: dict[str, float]) -> str:
    return table(
        ["Operation", "Source", "Its cycles", "Its cycles over ours"],
        (
            [
                " + ".join(f"`{name}`" for name in row.figures),
                row.source,
                number(row.value),
                f"{row.value / sum(figures[name] for name in row.figures):.2f}",
            ]
            for row in others
        ),
        text_columns=2,
    )


def page(
    costs: dict[str, Cost], figures: dict[str, float], budgets: dict[str, float], others: list[Row]
) -> str:
    curves = curves_of(costs)

    def kernels(prefix: str) -> dict[str, str]:
        keys = (name.split(".")[1] for name in costs if f".{prefix}" in name)
        return {key: f"`{key}`" for key in keys}

    return (
        (ROOT / "bench/figures.md.in")
        .read_text(encoding="utf-8")
        .format(
            compiler=output("avr-gcc", "-dumpversion").strip(),
            operations=operations(costs, budgets),
            footprint=by_curve(FOOTPRINT, curves, figures, budgets),
            field=by_curve(kernels("field_"), curves, figures, budgets),
            products=by_curve(kernels("product_"), curves, figures, budgets),
            comparison=comparison(others, figures),
        )
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--budgets", type=Path, default=ROOT / "bench/budgets.csv")
    parser.add_argument("--check", action="store_true", help="fail if the page would change")
    options = parser.parse_args()

    try:
        budget_rows = read_rows(options.budgets, "budget")
        others = read_rows(ROOT / "bench/others.csv", "cycles")
    except ValueError as error:
        sys.exit(f"FAILED: {error}")
    costs = measure_costs(options.build)
    figures = all_figures(options.build, costs)
    budgets = {"+".join(row.figures): row.value for row in budget_rows}
    if unknown := (set(budgets) | {name for row in others for name in row.figures}) - set(figures):
        sys.exit(f"FAILED: nothing is measured under the name {', '.join(sorted(unknown))}")

    text = page(costs, figures, budgets, others)
    problems = [
        f"{name} is {number(figures[name])}, over its budget of {number(budget)}"
        for name, budget in budgets.items()
        if figures[name] > budget
    ]
    path = ROOT / "docs/figures.md"
    if not options.check:
        path.write_text(text, encoding="utf-8")
    elif path.read_text(encoding="utf-8") != text:
        problems.append("docs/figures.md is out of date: run tools/figures")
    print(text)
    for problem in problems:
        print(f"FAILED: {problem}")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
