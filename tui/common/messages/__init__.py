"""These messages are shared by the features, or belong to none of them."""
