"""What the tables and the statistics are made from: shared scores, their sums, and ratings."""
