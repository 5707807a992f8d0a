"""The ledger file: its tables, the one way to write to it, its migrations, backups and checks."""
