import json
import re
import shutil

import pytest
from babel.messages import Message
from babel.messages.jslexer import tokenize

from scorpion import ScorpionError
from scorpion.site import languages
from scorpion.site.languages import LOCALES, fault_in, language_files, read_catalogue
from scorpion.site.pages import SOURCE
from tools.sentences import KEYWORDS, TEMPLATE, as_file, template

SHIPPED = ["ar", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_Hans"]


def test_the_template_is_not_stale():
    assert TEMPLATE.read_bytes() == as_file(template()), "run make sentences"


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_every_translation_has_the_right_placeholders(path):
    assert [fault for message in read_catalogue(path) if message.id and (fault := fault_in(message))] == []


@pytest.fixture(scope="module")
def built():
    return language_files()[0], len(template())


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_language_is_whole_and_says_who_made_it(name, built):
    files, count = built
    sentences = json.loads(files[f"locales/{name.replace('_', '-')}.json"])
    assert len(sentences) == count
    assert "not checked by native speakers" in (LOCALES / f"{name}.po").read_text()
    forms = {form for text in sentences.values() if isinstance(text, str) for form in re.findall(r"\|(\w+)=", text)}
    assert set(re.findall(r"\{\w+:(\w+)\}", json.dumps(sentences))) <= forms


@pytest.mark.parametrize("text", ["Zug {nummer}", "Zug", "Zug {number} {number"])
def test_a_wrong_placeholder_is_found(text):
    assert fault_in(Message("Move {number}", text))
    assert not fault_in(Message("Move {number}", "Zug {number:dat}"))


def test_a_new_file_adds_a_language_and_what_it_lacks_falls_back(tmp_path, monkeypatch):
    shutil.copy(TEMPLATE, tmp_path / "he.po")
    text = (tmp_path / "he.po").read_text().replace('msgid "Undo"\nmsgstr ""', 'msgid "Undo"\nmsgstr "<b>x</b>"')
    (tmp_path / "he.po").write_text(text)
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    files, offered = language_files()
    assert (json.loads(files["locales/he.json"]), offered["he"][1]) == ({"Undo": "<b>x</b>"}, "rtl")
    (tmp_path / "he.po").write_text(
        text.replace('msgid "Deal {deal}"\nmsgstr ""', 'msgid "Deal {deal}"\nmsgstr "{wrong}"')
    )
    with pytest.raises(ScorpionError, match=r"he.po, line \d+: '\{wrong\}' should have the placeholders"):
        language_files()


@pytest.mark.parametrize(("rule", "none"), [("n != 1", "{count} jogos"), ("n > 1", "{count} jogo")])
def test_a_files_own_plural_rule_is_followed(tmp_path, monkeypatch, rule, none):
    (tmp_path / "pt.po").write_text(
        f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=({rule});\\n"\n\n'
        'msgid "{count} game"\nmsgid_plural "{count} games"\nmsgstr[0] "{count} jogo"\nmsgstr[1] "{count} jogos"\n'
    )
    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    forms = json.loads(language_files()[0]["locales/pt.json"])["{count} game"]
    assert forms == {"zero": none, "one": "{count} jogo", "other": "{count} jogos"}


def test_french_punctuation_cannot_start_a_line():
    texts = [line for line in (LOCALES / "fr.po").read_text(encoding="utf-8").split("\n") if line.startswith("msgstr")]
    assert [text for text in texts if re.search(" [?!:;»]|« ", text)] == []


def test_arabic_says_two_by_its_dual():
    duals = [message.string[2] for message in read_catalogue(LOCALES / "ar.po") if message.pluralizable]
    assert duals
    assert [text for text in duals if "{count}" in text] == []


def untranslated(script):
    """String literals that read as prose, and are no argument of a translating function."""
    calls, previous = [], ""
    for token in tokenize(script, jsx=False, dotted=False):
        if token.type == "operator" and token.value in "()":
            calls = [*calls, previous] if token.value == "(" else calls[:-1]
        is_prose = token.type in ("string", "template_string") and re.search(
            r"\b[A-Z][a-z]+( [a-z]+|[.!?…]\W*$)", re.sub(r"\$\{.*\}", "", token.value)
        )
        if is_prose and not (calls and calls[-1] in KEYWORDS):
            yield token.value
        previous = token.value


@pytest.mark.filterwarnings("ignore:`babel.messages.jslexer.tokenize`")
def test_no_sentence_in_a_script_bypasses_translation():
    assert list(untranslated('say("Well played."); say(t("Well played."))')) == ['"Well played."']
    found = {path.name: list(untranslated(path.read_text())) for path in SOURCE.glob("js/**/*.js")}
    assert {name: texts for name, texts in found.items() if texts} == {}
