"""This package imports the spreadsheets and chat text that groups keep, and exports the ledger."""
