"""What a game supplies to the page: stage, set-up, lesson, referee and achievements."""
