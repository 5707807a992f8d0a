"""This package holds the root command, and the subcommands that belong to no feature."""
