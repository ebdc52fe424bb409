"""The coach: `/review` and `/why`."""
