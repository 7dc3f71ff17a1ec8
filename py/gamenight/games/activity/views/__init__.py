"""What Activity looks like: its stage, its set-up and its rules page."""
