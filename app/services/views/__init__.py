"""What the lab shows of an agent, and the same as downloads. None of it changes anything."""
