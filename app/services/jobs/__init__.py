"""What every kind of long work shares: the queue, halting and resuming."""
