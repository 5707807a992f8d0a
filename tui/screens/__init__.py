"""One state machine per screen, free of Textual: keys in, lines out."""
