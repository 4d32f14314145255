"""Views into what an agent has learned, and into how it learns."""

from pydantic import Field

from app.learning.score import Interval
from app.schemas.common import Answer, Request, Version
from app.schemas.experience import StoredGames

Point = tuple[float, float]


class Rule(Answer):
    text: str
    """Such as `if men > 0.5 and kings <= 0.5 then V = +61.2`."""
    value: float
    examples: int
    """How many of the window's examples it fits."""


class Rules(Answer):
    version: int
    rules: list[Rule]
    """Highest value first. Exactly one fits any board."""


class Product(Answer):
    features: tuple[str, str]
    weight: float
    """Of the one feature times the other."""


class Products(Answer):
    version: int
    products: list[Product]
    """Largest first."""


class Unit(Answer):
    output: float
    """The unit adds output * (sigmoid(sum of input weight times feature) - 0.5) to V."""
    inputs: dict[str, float]


class Network(Answer):
    version: int
    units: list[Unit]


class Coverage(Answer):
    pieces: tuple[int, int]
    """The fewest and the most on the board."""
    positions: int
    known: int


class TableUse(Answer):
    version: int
    capacity: int
    positions: int
    """That it holds."""
    met_again: int
    """How many of those came up in more than one game."""
    meetings: int
    repeat_share: float | None
    """The share of meetings at which the position was there already."""
    held_out: list[Coverage]
    """How many positions of the held-out games it holds, by the number of pieces."""
    summary: str


class SurfaceQuery(Request):
    x: str = Field(max_length=100)
    y: str = Field(max_length=100)
    """Two of the agent's named weights. The others stay as they are."""
    rate: float | None = Field(None, gt=0, le=1e6)
    """By default a quarter of `stable_rate`."""
    steps: int = Field(200, ge=1, le=2000)
    start_x: float = Field(0, gt=-1e6, lt=1e6)
    start_y: float = Field(0, gt=-1e6, lt=1e6)
    version: Version | None = None


class Contour(Answer):
    error: float
    points: list[Point]
    """A closed line."""


class Descent(Answer):
    points: list[Point]
    """The start, then one for each step. It ends early if it diverges."""
    errors: list[float]
    """The mean squared error over all the examples, at each point."""
    verdict: str
    """`creeping`, `converging`, `overshooting` or `diverging`."""


class CostSurface(Answer):
    version: int
    examples: int
    rate: float
    stable_rate: float
    """Batch descent overshoots from half of this on, and diverges past it."""
    optimum: Point
    is_unique: bool
    """If not, a whole line is as good, and `optimum` is its point nearest the start."""
    least_error: float
    agent: Point
    """Its own two weights."""
    x_range: Interval
    y_range: Interval
    """A view that holds the start, the optimum and the agent. It does not depend on the rate."""
    contours: list[Contour]
    lms: Descent
    batch: Descent


class FitQuery(StoredGames):
    version: Version | None = None
    depth: int = Field(2, ge=1, le=4)
    """Of the search that picks its move."""


class Fit(Answer):
    games: int
    positions: int
    drawn_share: float
    error: float | None
    """The mean of (result - V(b))^2. Null for the target `move`, which has no values."""
    blank_error: float | None
    """The same for V = 0. Draws are easy to foresee, so compare each error with this."""


class Agreement(Answer):
    positions: int
    """Where a side that did not lose had a choice."""
    share: float
    """In which the agent picks the move that was played."""
    interval: Interval
    chance: float
    """The share that a random mover would pick."""


class Representativeness(Answer):
    version: int
    self_play: Fit
    stored_games: Fit
    agreement: Agreement | None
    """Null if those games have no such position."""
