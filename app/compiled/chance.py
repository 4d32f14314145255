"""Random numbers without state: each is a function of a seed, so threads cannot disturb them."""

import secrets

import numpy as np

from app.compiled.jit import inline, jit

SEED_LIMIT = 2**53
"""Users' seeds lie below this, so that JavaScript reads them exactly."""


@inline
def mix(seed: int, number: int) -> int:
    """The `number`th child of a seed (SplitMix64): 63 random bits, and a seed in its turn."""
    bits = np.uint64(seed) + np.uint64(number + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(1)))


@inline
def pick(seed: int, number: int, choices: int) -> int:
    """One of 0 to `choices` - 1."""
    return ((mix(seed, number) >> 32) * choices) >> 31


@inline
def happens(seed: int, number: int, probability: float) -> bool:
    return mix(seed, number) < probability * 2.0**63


@jit
def child_seed(seed: int, number: int) -> int:
    """`mix`, for Python."""
    return mix(seed, number)


def fresh_seed() -> int:
    """For a user who gave none: short enough to type again."""
    return secrets.randbelow(10**9)
