"""What a period changed on balance, and which of those changes are worth a look."""
