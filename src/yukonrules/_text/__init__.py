"""Boards and moves as text, to read and to write."""
