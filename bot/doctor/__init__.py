"""The checks behind `wordler doctor`. They change nothing, so they can run beside the bot."""
