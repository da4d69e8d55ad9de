"""From the gettext files in locales/ to what the page reads."""

import gettext
import json
import re
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from ..rules import ScorpionError
from .pages import SOURCE

LOCALES = SOURCE / "locales"
_PLACEHOLDER = re.compile(r"\{(\w+)(?::\w+)?\}")


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem if path.suffix == ".po" else None)


def _texts(texts: object) -> list[str]:
    return [str(text) for text in texts] if isinstance(texts, list | tuple) else [str(texts or "")]


def fault_in(message: Message) -> str | None:
    """What is wrong with a translation's placeholders, if anything. A plural's form may spell its count out."""
    wanted = set(_PLACEHOLDER.findall(_texts(message.id)[-1]))
    for text in filter(None, _texts(message.string)):
        found = set(_PLACEHOLDER.findall(text))
        if (found | {"count"} if message.pluralizable else found) != wanted or re.search(
            "[{}]", _PLACEHOLDER.sub("", text)
        ):
            return f"{text!r} should have the placeholders {sorted(wanted)}"
    return None


def _plural_categories(catalogue: Catalog, locale: Locale) -> dict[str, int]:
    """For each of CLDR's categories, which `Intl.PluralRules` gives, the index of gettext's form.

    The two may disagree about 0, as they do in Portuguese with `plural=(n != 1)`, so that has an entry of its own.
    """
    index_of = gettext.c2py(catalogue.plural_expr)
    by_category = {locale.plural_form(n): index_of(n) for n in range(200, 0, -1)}
    return {"other": catalogue.num_plurals - 1} | by_category | {"zero": index_of(0)}


def _sentences(catalogue: Catalog, locale: Locale) -> dict[str, str | dict[str, str]]:
    """An unfinished or doubtful translation is left out, so that the page falls back to English."""
    categories, sentences = _plural_categories(catalogue, locale), dict[str, str | dict[str, str]]()
    for message in catalogue:
        texts = _texts(message.string)
        if message.id and all(texts) and not message.fuzzy:
            if fault := fault_in(message):
                raise ScorpionError(f"locales/{locale}.po, line {message.lineno}: {fault}")
            key = (f"{message.context}\x04" if message.context else "") + _texts(message.id)[0]
            forms = {category: texts[min(index, len(texts) - 1)] for category, index in categories.items()}
            sentences[key] = forms if message.pluralizable else texts[0]
    return sentences


def language_files() -> tuple[dict[str, bytes], dict[str, tuple[str, str]]]:
    """A file for each language; and by its tag, each language's name for itself and its direction."""
    files, languages = {}, {"en": ("English", "ltr")}
    for path in sorted(LOCALES.glob("*.po")):
        locale, tag = Locale.parse(path.stem), path.stem.replace("_", "-")
        name = locale.get_display_name() or tag
        languages[tag] = (name[0].upper() + name[1:], locale.text_direction)
        sentences = _sentences(read_catalogue(path), locale)
        files[f"locales/{tag}.json"] = json.dumps(sentences, ensure_ascii=False, separators=(",", ":")).encode()
    return files, languages
