"""Training runs, and the experience that they learn from."""
