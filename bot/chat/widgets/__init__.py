"""Parts of a reply that several features show."""
