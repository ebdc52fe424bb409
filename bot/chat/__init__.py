"""What every chat feature builds on."""
