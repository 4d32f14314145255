"""Choosing a move: the chapter's one-ply player, alpha-beta and the levels."""
