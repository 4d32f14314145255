"""Features, and the representations of V."""
