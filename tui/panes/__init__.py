"""What a tab or a page shows. A pane asks for other screens by posting a request."""
