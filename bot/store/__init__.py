"""What the bot remembers: SQLAlchemy models, each beside its queries."""
