"""The conversations that a person can have, a package each. None imports another."""
