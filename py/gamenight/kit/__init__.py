"""What screens are made of: escaped HTML, shared widgets, and the device they run on."""
