"""This package manages the ledger file: its tables, the commit, migrations, backups and checks."""
