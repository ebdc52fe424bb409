"""The compiled search. Importing any module here imports Numba, so do it only to search.

From the bottom up: `vectors` (vector instructions), `state` (the arrays), `hints` (scoring),
`transpositions` (results already found), `split` (one guess's parts), `scan` (bounds from every
guess at once), `rank` (which to try first), `search`. `playouts` is for several boards.
Nearly all the time goes on `scan` and `rank`, which look at every guess.
"""
