"""The language of the house formulas: exact, bounded, and never `eval`ed."""
