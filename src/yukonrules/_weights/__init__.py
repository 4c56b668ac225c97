"""The learned numbers that the hints, the bot and the solver share, and the form of their files."""
