"""The daily deals, and how others did."""
