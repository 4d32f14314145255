import argparse
import time
from collections.abc import Iterable

from benchmarks import sweep
from benchmarks.chromium import chromium
from benchmarks.scratch import scratch_database
from benchmarks.serving import crownhead
from benchmarks.sweep.commands import command_rows
from benchmarks.sweep.inputs import Inputs, Row, Work
from benchmarks.sweep.pages import page_rows
from benchmarks.sweep.rest import Rest


def milliseconds(work: Work) -> str:
    started = time.perf_counter()
    work()
    return f"{1000 * (time.perf_counter() - started):,.0f}"


def report(way: str, rows: Iterable[Row]) -> None:
    print(f"\n| {way} | Small; large | Small, ms | Large, ms |\n|---|---|---|---|")
    for feature, sizes, small, large in rows:
        print(
            f"| {feature} | {sizes} | {milliseconds(small)} | {milliseconds(large)} |", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=sweep.__doc__)
    parser.add_argument("--seed", type=int, default=1)
    inputs = Inputs(parser.parse_args().seed)
    with scratch_database() as path, crownhead(path) as server:
        rest = Rest(server.client, inputs)
        report("By REST", rest.rows())
        report("By command", command_rows(path, inputs))
        with chromium() as browser:
            page = browser.new_page(base_url=f"http://127.0.0.1:{server.port}")
            report("On the page", page_rows(page, rest.made))


main()
