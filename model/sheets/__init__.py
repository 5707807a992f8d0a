"""Reading and writing the files that groups keep."""
