"""A room's `Network`: channels that go by WebRTC or by the server's relay, whichever works."""
