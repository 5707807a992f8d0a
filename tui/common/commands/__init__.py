"""These modules hold what the features' commands share: options, output and confirmation."""
