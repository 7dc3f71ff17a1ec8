"""HTML as escaped values, and the widgets that every screen shares."""
