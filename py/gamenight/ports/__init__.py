"""What the app asks of a device, as small protocols. The browser implements them."""
