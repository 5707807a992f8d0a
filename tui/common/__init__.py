"""This package holds what the features share."""
