"""This package manages the ledger's SQLite file: tables, reading, saving, the log, migration and backups."""
