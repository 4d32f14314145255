"""The sweep in a browser: from a blank tab until the page shows its content."""

from collections.abc import Iterator, Sequence
from functools import partial

from playwright.sync_api import Page

from benchmarks.sweep.inputs import Row
from benchmarks.sweep.rest import STOCK, TRAINED


def page_rows(page: Page, made: dict[str, list[int]]) -> Iterator[Row]:
    def visit(address: str, content: str) -> None:
        page.goto("about:blank")
        page.goto(f"/#{address}")
        # Playwright's own waits look ever less often, up to half a second apart.
        page.wait_for_function("content => document.querySelector(content)", arg=content)

    visit("/record", "main h1")
    visits: list[tuple[str, str, str, Sequence[object], str]] = [
        ("Play", STOCK, "/game/{}", made["taught"], ".weight-table tbody .now"),
        ("Inspector", STOCK, "/lab/lesson/{}", made["taught"], ".piece"),
        (
            "Analysis, to its first lines",
            "6 plies; 100",
            "/analysis/{}?ply=4",
            made["recorded"],
            ".best-lines strong:not(:empty)",
        ),
        ("Review", "6 plies; 100", "/analysis/{}?review=1", made["recorded"], ".review-graph"),
        ("Library", "4 games; all", "/library{}", ["?source=play", ""], "tbody tr"),
        ("Dashboard", TRAINED, "/lab/agents/{}", ["small", "large"], ".chart-grid canvas"),
        (
            "An experiment",
            "2 trials; 20",
            "/lab/experiments/{}",
            made["experiments"],
            "main canvas",
        ),
        (
            "A round robin",
            "2 entrants; 6",
            "/lab/tournaments/{}",
            made["tournaments"],
            "main tbody tr",
        ),
    ]
    for feature, sizes, address, values, content in visits:
        small, large = (partial(visit, address.format(value), content) for value in values)
        yield feature, sizes, small, large
