"""Where a match is played: seats, bots and clocks, at one device or in a room."""
