"""The compiled search. Importing any module here imports Numba, so do it only to search.

From the bottom up: `lanes` (vector instructions), `state` (the arrays), `hints` (scoring),
`split` (a guess's parts), `scan` (every guess at once), `table` (what is known), `search`.
"""
