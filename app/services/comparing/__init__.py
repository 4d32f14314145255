"""Jobs that compare and teach no stored agent: matches, tournaments and experiments."""
