"""The public surface of each interface, as lines of text.

Each module's `lines()` words its items so that a compatible change only adds lines. Whatever a caller must supply, such
as a function's required arguments, is therefore on one line, and each thing that is optional has a line of its own.
"""
