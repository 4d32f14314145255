"""The game: bitboards and kernels, under Position, Move and Game."""
