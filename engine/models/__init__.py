"""Models that run on this machine: fetching them and running them."""
