"""This package infers the house formulas from the taxes that a group has recorded."""
