"""The search for several boards: `dispatch` chooses between `openers`, `endings` and `playouts`."""
