"""Import, in steps: choosing the source, checking how it is read, and the preview."""
