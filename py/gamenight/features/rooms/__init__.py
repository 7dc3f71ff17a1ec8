"""Playing with friends on other devices."""
