"""This package handles cards, hand ranking, pots and equity for Hold'em and Omaha."""
