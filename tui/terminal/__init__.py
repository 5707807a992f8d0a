"""Ordered input and the driver: all that touches Textual's private parts."""
