"""The chapter's four modules, the training loop and the arena. No I/O."""
