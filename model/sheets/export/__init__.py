"""These modules write the ledger out as a spreadsheet or as JSON, and read the JSON back."""
