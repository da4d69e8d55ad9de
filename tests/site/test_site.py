import json
import re
import resource

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from scorpion.site.build import _imported_by, _script, site_files
from scorpion.site.folder import INVENTORY, write_site
from scorpion.site.pages import SOURCE, Hosting
from tests.processes import scorpion


def listing(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_second_run_replaces_the_first_whole(tmp_path):
    assert scorpion("site", tmp_path / "out").returncode == 0
    assert scorpion("site", tmp_path / "out", "--variant", "wasp2").returncode == 0
    assert scorpion("--variant", "wasp2", "site", tmp_path / "fresh").returncode == 0
    assert listing(tmp_path / "out") == listing(tmp_path / "fresh")
    assert 'name="variant" content="wasp2"' in (tmp_path / "out/index.html").read_text()


@pytest.mark.parametrize("stranger", ["notes.txt", "static/mine.js", "empty/"])
@pytest.mark.parametrize("is_site", [False, True])
def test_a_folder_that_holds_anything_else_is_left_alone(tmp_path, stranger, is_site):
    if is_site:
        write_site(tmp_path, {"static/a/b.js": b"", "index.html": b"old"})
    (tmp_path / stranger).parent.mkdir(exist_ok=True)
    (tmp_path / stranger).mkdir() if stranger.endswith("/") else (tmp_path / stranger).write_text("mine")
    before, done = listing(tmp_path), scorpion("site", tmp_path)
    assert (done.returncode, listing(tmp_path)) == (2, before)
    assert "not part of a Scorpion site" in done.stderr


def test_the_files_of_git_the_host_and_the_system_are_left_alone(tmp_path):
    theirs = [".git/HEAD", ".nojekyll", "CNAME", ".DS_Store", "static/a/.DS_Store"]
    write_site(tmp_path, {"static/a/b.js": b"", "index.html": b"old"})
    for name in theirs:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("theirs")
    for release in "bc":
        write_site(tmp_path, {f"static/{release}/b.js": b"", "index.html": b"new"})
    assert {name for name, body in listing(tmp_path).items() if body} == {*theirs, INVENTORY, "index.html"}


@pytest.mark.parametrize("room", [100, 100_000])
@pytest.mark.exhaustive
def test_a_full_disk_leaves_the_live_site_whole_and_the_folder_ours(tmp_path, room):
    assert scorpion("site", tmp_path).returncode == 0
    before = listing(tmp_path)
    full = scorpion("site", tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert (full.returncode, listing(tmp_path)) == (2, before)
    assert scorpion("site", tmp_path).returncode == 0


def test_a_damaged_inventory_deletes_nothing_outside(tmp_path):
    (tmp_path / "outside").write_text("mine")
    write_site(tmp_path / "out", {"index.html": b"old"})
    (tmp_path / "out" / INVENTORY).write_text("index.html\n../outside")
    write_site(tmp_path / "out", {"index.html": b"new"})
    assert (tmp_path / "outside").read_text() == "mine"


def test_pages_name_only_their_own_files_and_carry_a_preview_and_a_policy():
    files = site_files(Hosting(public_url="https://example.org/cards/"))
    for name in ("index.html", "guide.html"):
        page = files[name].decode()
        named = {path.partition("#")[0] for path in re.findall(r'(?:href|src)="([^"#][^"]*)"', page)}
        assert named <= set(files)
        assert '<meta property="og:image" content="https://example.org/cards/preview.png">' in page
        assert all(
            f'<meta {tag} content="' in page
            for tag in ('property="og:title"', 'property="og:description"', 'http-equiv="Content-Security-Policy"')
        )
    assert {icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]} <= set(files)


def test_minifying_leaves_a_template_string_of_several_lines_alone(tmp_path):
    template = "`first\n    indented ${name}\n\n// not a comment\n/* nor this */\n`"
    (tmp_path / "a.js").write_text(f"// A comment.\nexport const text = {template};\n")
    assert _script(tmp_path / "a.js").decode() == f"export const text={template};"


def syntax(script):
    """The kind of each node in a script's syntax tree, and the text of each leaf. Comments are left out."""

    def walk(node):
        yield node.type, b"" if node.children else node.text
        for child in node.children:
            if child.type != "comment":
                yield from walk(child)

    return list(walk(Parser(Language(tree_sitter_javascript.language())).parse(script).root_node))


def test_minifying_changes_the_meaning_of_no_script():
    """If this fails, look for a template string inside another, and give the inner one a name."""
    changed = [path.name for path in SOURCE.glob("js/**/*.js") if syntax(_script(path)) != syntax(path.read_bytes())]
    assert changed == []


def test_every_kind_of_import_is_preloaded_but_not_one_made_on_demand(tmp_path):
    (tmp_path / "main.js").write_text(
        """import { a } from "./a.js";
        import * as b from "./b.js";
        import {
          c,
        } from "../c.js";
        import "./d.js";
        export { e } from "./e.js";
        import("./later.js");"""
    )
    needed = ["js/a.js", "js/b.js", "c.js", "js/d.js", "js/e.js"]
    files = dict.fromkeys(needed, b"") | {"js/main.js": _script(tmp_path / "main.js")}
    assert _imported_by("js/main.js", files) == needed


def test_the_styles_need_nothing_that_safari_16_4_and_its_peers_lack():
    for path in SOURCE.glob("css/*.css"):
        assert not re.findall(
            r"light-dark\(|color-mix\(|:has\(|subgrid|@starting-style|^\s*&", path.read_text(), re.MULTILINE
        ), path.name
