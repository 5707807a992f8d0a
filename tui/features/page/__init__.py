"""This feature is the members' page: a read-only web page that shows the ledger."""
