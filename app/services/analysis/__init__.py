"""Searches that a person asks for: a best move, live lines, a hint, a review."""
