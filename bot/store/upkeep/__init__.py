"""Migrations, backups, and moving between databases."""
