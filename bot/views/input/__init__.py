"""What is shown while rows are being tapped in, corrected or confirmed."""
