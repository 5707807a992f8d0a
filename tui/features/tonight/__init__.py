"""This feature keeps the live table: buy-ins, cash-outs, and closing the table as a game."""
