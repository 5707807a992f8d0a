"""Cards, hand ranking, pots and exact equity for Hold'em and Omaha."""
