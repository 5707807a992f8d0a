"""This package writes the ledger out as a spreadsheet, a web page or JSON, and reads the JSON back."""
