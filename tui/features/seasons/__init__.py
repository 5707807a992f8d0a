"""This feature starts, renames and removes seasons, and sums each one up."""
