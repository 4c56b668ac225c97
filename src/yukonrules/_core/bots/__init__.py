"""SearchBot's rollouts of classic Yukon. They start from a player's view."""
