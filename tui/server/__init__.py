"""An SSH server that gives each member the program, confined, in a process of its own."""
