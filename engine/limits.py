"""This module sets the limits on the size of everything that a user can enter or import."""

MAX_AMOUNT = 1_000_000_000
MIN_PLAYERS = 3
MAX_PLAYERS = 100
MAX_NAME = 40
MAX_NOTE = 500
MAX_FORMULA = 500
MAX_FORMULA_DEPTH = 40
MAX_FORMULA_DIGITS = 18
MAX_FORMULA_POWER = 59  # A result of `^` or `exp` may have a decimal exponent of at most this size.
MAX_SURCHARGES = 20
MAX_FILE_BYTES = 50_000_000
MAX_FILE_ROWS = 1_000_000
MAX_FILE_COLUMNS = 16_384
MAX_FILE_CELLS = 10_000_000
MAX_FILES = 1000
MAX_PASTED_LINES = 300
MAX_RUNS = 4
MAX_SEAT_TEXT = 2000
