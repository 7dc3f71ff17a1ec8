"""Messages from an embedded page to the site around it."""
