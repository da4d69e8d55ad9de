"""Tabs for the tests. A tab that has had the site before opens it in half the time, so ordinary ones are used again."""

from collections import defaultdict

BLANK = "no-such-page"
"""A page of the site's origin on which none of its scripts run."""
FORGET = """() => new Promise((done) => {
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.deleteDatabase("scorpion").onsuccess = () => done();
})"""


class Tabs:
    def __init__(self, browser):
        self.browser = browser
        self.errors = []
        self.lent = []
        self.spare = defaultdict(list)

    def new(self, size, motion, **options):
        """A tab in a browser profile of its own, which is closed after the test."""
        viewport = {"width": size[0], "height": size[1]}
        options = {"service_workers": "block"} | options
        context = self.browser.new_context(viewport=viewport, reduced_motion=motion, **options)
        context.on("weberror", lambda problem: self.errors.append(problem.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        self.lent.append((context.new_page(), None))
        return self.lent[-1][0]

    def ordinary(self, url, size, motion, **options):
        """A tab with nothing stored, which an earlier test may have had."""
        kind = (url, *sorted(options.items()))
        if not self.spare[kind]:
            page = self.new(size, motion, **options)
            self.lent[-1] = (page, kind)
            return page
        page = self.spare[kind].pop()
        self.lent.append((page, kind))
        page.evaluate(FORGET)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=motion, color_scheme="light", forced_colors="none")
        page.mouse.move(0, 0)
        session = page.context.new_cdp_session(page)
        session.send("Page.resetNavigationHistory")
        session.detach()
        return page

    def take_back(self):
        """Ends a test, and gives the errors of its pages."""
        while self.lent:
            page, kind = self.lent.pop()
            if kind and page.context.pages == [page]:
                page.goto(kind[0] + BLANK)
                self.spare[kind].append(page)
            else:
                page.context.close()
        errors, self.errors[:] = list(self.errors), []
        return errors
