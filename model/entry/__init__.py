"""A game while it is being typed: the draft, the grid's edits, and keeping both through a dropped line."""
