"""The app with puzzles, progress and the embed's messages attached."""

import re

from gamenight.browser import assembly
from gamenight.features.embed.feature import Embed
from tests.features.profile.players import Player


class Solver(Player):
    def _join(self, app):
        super()._join(app)
        self.posted = []
        embed = Embed(app.navigator, self.posted.append)
        app.install(assembly.puzzles(app), *assembly.sharing(app), embed.declare())

    @property
    def verdict(self):
        found = re.search(r'data-verdict="(\w+)"', self.html)
        return found and found[1]

    def follow(self):
        """Click the gold control until the verdict is in."""
        for _ in range(80):
            if self.verdict:
                return self
            self.click(self.next_hint())
        raise AssertionError(f"no verdict comes: {self.text}")

    def make(self, *moves):
        for move in moves:
            self.page._scene.play(move)
        self.wait()
        return self

    def give_up(self):
        """Finish the turn as soon as the rules allow."""
        while not self.verdict:
            self.make(self.page._scene.moves[-1])
        return self
