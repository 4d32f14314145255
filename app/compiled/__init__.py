"""What the kernels need from numba, with its quirks kept in one place."""
