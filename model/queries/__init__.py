"""This package reads the ledger for the screens and commands. Each module covers one subject."""
