"""This package holds the input gate and the terminal driver. Only it may use Textual's private names."""
