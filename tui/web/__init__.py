"""These modules serve the members' web page over HTTP, in a separate process from the SSH server."""
