"""Reading the files that people give us: word lists, results and past answers."""
