"""The pieces of a reply that several features share."""
