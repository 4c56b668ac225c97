"""The inner loops of SearchBot. They work on a board that has no unseen card to give away."""
