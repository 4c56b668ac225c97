"""What an app adds to the rules: history, events, hints and autoplay."""
