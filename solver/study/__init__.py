"""Playing many games: simple strategies, simulations, backtests, and building books."""
