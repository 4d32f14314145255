"""The server under load, on loopback: python -m benchmarks.load [crowd] [class] [rates] [scale]."""

import argparse
import secrets
import tempfile
from pathlib import Path

from benchmarks.load_crowd import report_class, report_crowd
from benchmarks.load_rates import report_rates
from benchmarks.load_scale import report_scale
from benchmarks.serving import crownhead

MEASURES = ("crowd", "class", "rates", "scale")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=MEASURES, help="by default all")
    parser.add_argument("--games", type=int, default=200, help="at once")
    parser.add_argument("--opponent", default="novice", help="that the crowd plays and teaches")
    parser.add_argument("--dashboards", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=15, help="a fifth of it for each rate")
    parser.add_argument("--stored", type=int, default=100_000, help="games; in full 1000000")
    parser.add_argument("--py-draughts", type=Path, help="the folder that it is installed in")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure {unknown.pop()}")
    size = options.games, options.seconds, options.dashboards
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "crowd" in options.measures:
            with crownhead(folder / "crowd.db") as server:
                report_crowd(server, *size, options.opponent)
        if "class" in options.measures:
            token, module = secrets.token_urlsafe(), "benchmarks.load_shared"
            with crownhead(folder / "class.db", module=module, CROWNHEAD_TOKEN=token) as server:
                server.client.headers["authorization"] = f"Bearer {token}"
                report_class(server, *size)
        if "rates" in options.measures:
            with crownhead(folder / "rates.db") as server:
                report_rates(server, options.seconds / 5, options.py_draughts)
        if "scale" in options.measures:
            report_scale(folder, options.stored)


if __name__ == "__main__":
    main()
