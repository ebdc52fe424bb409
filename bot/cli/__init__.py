"""The `wordler` command, terminal chat included."""
