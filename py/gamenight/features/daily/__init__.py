"""The deal of the day: one solo of the Zoo that is the same for everyone on a date."""
