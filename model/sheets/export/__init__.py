"""This package writes the ledger out as a spreadsheet or as JSON, and reads the JSON back."""
