"""The dashboard's costs in Chromium: python -m benchmarks.lab_page [--snapshots N] [--games N]."""

import argparse
import statistics
from functools import partial

import httpx
from playwright.sync_api import Browser, Page

from benchmarks.chromium import chromium
from benchmarks.lab import fill, slowdown, train
from benchmarks.scratch import scratch_database
from benchmarks.serving import crownhead

OPENINGS, EDITS = 3, 15
WHEN_DRAWN = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".chart-grid canvas")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.drawnAt = performance.now(); }));
}).observe(document, { childList: true, subtree: true });"""
LOADED = """performance.getEntriesByType("resource")
  .map((entry) => [entry.name.includes("/api/"), entry.transferSize])"""
EDIT_TO_SCREEN = """async (bias) => {
  const began = performance.now();
  const body = JSON.stringify({ weights: { bias } });
  const headers = { "Content-Type": "application/json" };
  await fetch("api/agents/big/weights", { method: "POST", headers, body });
  const cell = document.querySelector('[data-feature="bias"] .now');
  do await new Promise(requestAnimationFrame); while (Number(cell.textContent) !== bias);
  return performance.now() - began;
}"""


def open_dashboard(browser: Browser, client: httpx.Client, agent: str) -> Page:
    """In a new profile, so that nothing is cached."""
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.add_init_script(WHEN_DRAWN)
    page.goto(f"{client.base_url}/#/lab/agents/{agent}")
    page.wait_for_selector(".chart-grid")
    return page


def opening(browser: Browser, client: httpx.Client) -> str:
    times = []
    for _ in range(OPENINGS):
        with open_dashboard(browser, client, "big") as page:
            page.wait_for_timeout(1000)
            times.append(page.evaluate("window.drawnAt"))
            loaded = page.evaluate(LOADED)
    data, whole = sum(size for is_api, size in loaded if is_api), sum(size for _, size in loaded)
    sizes = f"{data / 1000:.0f} KB of data, {whole / 1000:.0f} KB in all"
    return f"{statistics.median(times):.0f} ms, {sizes}"


def latency(browser: Browser, client: httpx.Client) -> str:
    with open_dashboard(browser, client, "big") as page:
        delays = []
        for bias in range(1, EDITS + 1):
            page.wait_for_timeout(300)
            delays.append(page.evaluate(EDIT_TO_SCREEN, bias))
    return f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms"


def train_watched(browser: Browser, client: httpx.Client, games: int, pupil: str) -> float:
    with open_dashboard(browser, client, pupil):
        return train(client, games, pupil)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--snapshots", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=100_000, help="in each timed run")
    options = parser.parse_args()
    with scratch_database() as path:
        fill(path, options.snapshots)
        with crownhead(path) as (_, _, client), chromium() as browser:
            print(f"{f'Opening, {options.snapshots:,} snapshots':<32}{opening(browser, client)}")
            print(f"{'Snapshot to screen':<32}{latency(browser, client)}")
            slowed = slowdown(client, options.games, partial(train_watched, browser))
            print(f"{'Slowdown from a dashboard':<32}{slowed}")


if __name__ == "__main__":
    main()
