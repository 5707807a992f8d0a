"""This package is an SSH server, which runs the program in a separate, confined process for each session."""
