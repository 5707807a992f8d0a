"""This feature is the members' page: one web page that shows the ledger, and changes nothing."""
