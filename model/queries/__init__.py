"""What the views read, one module a subject. SQL sums; the engine ranks."""
