"""Pages that a file's tests use in turn, since starting Python is most of a short test's cost."""

from tests.support.visits import LAPTOP

HOME = "?pace=instant"
GO = """(address) => {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
STORE_ONLY = """async (items) => {
  localStorage.clear();
  for (const [key, text] of Object.entries(items)) localStorage[`gamenight:${key}`] = text;
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""


class Revisits:
    def __init__(self, visits):
        self._visits = visits
        self._pages = {}

    def __call__(self, address=HOME, *, viewport=LAPTOP, items=None, **options):
        """The home screen, a set-up or a match, with only these `items` in storage.

        Other options are those of `Visits.device`, and each set of them has its own page.
        """
        key = tuple(sorted(options.items()))
        if key not in self._pages:
            self._pages[key] = self._visits(HOME, viewport=viewport, **options)
        page = self._pages[key]
        page.set_viewport_size(viewport)
        page.evaluate(STORE_ONLY, items or {})
        if address != HOME:
            page.evaluate(GO, address)
            page.wait_for_selector("[data-ply], #setup", state="attached")
        return page

    def go_home(self):
        """Ends whatever a test has left running."""
        for page in self._pages.values():
            page.evaluate(GO, HOME)
            page.wait_for_selector("#home-page", state="attached")

    def discard(self):
        while self._pages:
            self._pages.popitem()[1].context.close()
