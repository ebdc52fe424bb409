"""Inline mode: typing `@bot learn .g.y.` in any chat."""
