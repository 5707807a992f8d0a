"""The frame around the screens: keys in order, the page stack, and the bridge to Textual."""
