"""Crownhead: English checkers against an agent that learns after every game."""
