"""Help with a game that is played elsewhere: entering its rows, and the advice on them."""
