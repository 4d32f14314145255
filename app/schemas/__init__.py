"""What requests carry and what answers hold, for the API, the events and the command line."""
