"""Games: playing them, their lessons, and the library."""
