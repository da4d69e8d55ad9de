"""Collects the page's sentences into the gettext template, and merges that into each language: `make sentences`."""

import re
import tomllib
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from scorpion.site.languages import LOCALES, read_catalogue
from scorpion.site.pages import SOURCE, Hosting, render_pages

TEMPLATE = LOCALES / "scorpion.pot"
KEYWORDS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
_VOID = ("input", "meta", "link", "img")
_ATTRIBUTES = ("aria-label", "placeholder", "alt")


class PageText(HTMLParser):
    """Finds what js/text/page.js translates: the body's text and labels, unless marked translate="no"."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._skipping = [False]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._skipping.append(self._skipping[-1] or tag == "head" or ("translate", "no") in attrs)
        for name, value in attrs:
            if name in _ATTRIBUTES:
                self.handle_data(value or "")
        if tag in _VOID:
            self._skipping.pop()

    def handle_endtag(self, tag: str) -> None:
        self._skipping.pop()

    def handle_data(self, data: str) -> None:
        if not self._skipping[-1] and re.search("[a-zA-Z]", data):
            self.found.append(" ".join(data.split()))


def sentences() -> Iterator[tuple[str, str | tuple[str, ...], str | None]]:
    """Each with its file and its context."""
    for name, page in render_pages(Hosting(), "", [], {}, {}).items():
        if name.endswith(".html"):
            parser = PageText()
            parser.feed(page.decode())
            yield from ((name, text, None) for text in parser.found)
    for path in sorted(SOURCE.glob("js/**/*.js")):
        with path.open("rb") as script:
            for _, text, _, context in extract("javascript", script, KEYWORDS, options={"parse_template_string": True}):
                yield path.relative_to(SOURCE).as_posix(), text, context


def template() -> Catalog:
    catalogue = Catalog(project="Scorpion", fuzzy=False)
    for name, text, context in sentences():
        catalogue.add(text, locations=[(name, None)], context=context).flags.clear()  # type: ignore[list-item]
    for text, note in tomllib.loads((LOCALES / "notes.toml").read_text(encoding="utf-8")).items():
        if text not in catalogue:
            raise LookupError(f"notes.toml has a note on {text!r}, which the page no longer says")
        catalogue[text].auto_comments = [note]
    return catalogue


def as_file(catalogue: Catalog) -> bytes:
    """The template has no dated header, so it changes only when a sentence does."""
    file, is_template = BytesIO(), catalogue.locale is None
    write_po(file, catalogue, width=0, no_location=not is_template, omit_header=is_template, ignore_obsolete=True)
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    return header * is_template + file.getvalue()


def main() -> None:
    TEMPLATE.write_bytes(as_file(template()))
    for path in LOCALES.glob("*.po"):
        catalogue = read_catalogue(path)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        path.write_bytes(as_file(catalogue))


if __name__ == "__main__":
    main()
