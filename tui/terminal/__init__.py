"""This package reads the terminal's input, and hands it to the app one key or tap at a time.

It also stops input from saving a change that the user has not seen. Only this package may use Textual's
private names.
"""
