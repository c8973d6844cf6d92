"""Keep the translations in step with the source: `python build/catalogs.py`. It needs Babel.

It writes the template, brings each .po file up to date with it, and compiles them.
"""

import datetime as dt
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "assets/locale"
_BEGUN = dt.datetime(2026, 12, 26, tzinfo=dt.UTC)
"""Fixed, so that the files change only with their sentences."""
_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def template() -> Catalog:
    catalog = Catalog(
        header_comment="# The sentences of FreeCell's window. See docs/translating.md.",
        project="FreeCell",
        version=" ",
        msgid_bugs_address=" ",
        creation_date=_BEGUN,
        last_translator=" ",
        language_team=" ",
    )
    source = ROOT / "freecell" / "text"
    found = extract_from_dir(source, keywords=_KEYWORDS, comment_tags=["Translators:"])
    for file, _, text, comments, context in found:
        catalog.add(text, locations=[(file, 0)], auto_comments=comments, context=context)
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def compile_all(folder: Path) -> list[Path]:
    """Into this folder. A fuzzy translation is left out, so English shows in its place."""
    compiled = []
    for source in sorted((ROOT / FOLDER).glob("*.po")):
        compiled.append(folder / f"{source.stem}.mo")
        with compiled[-1].open("wb") as file:
            write_mo(file, read(source))
    return compiled


def main() -> None:
    write(ROOT / FOLDER / "freecell.pot", sentences := template())
    for path in (ROOT / FOLDER).glob("*.po"):
        catalog = read(path)
        catalog.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalog)
    compile_all(ROOT / FOLDER)


if __name__ == "__main__":
    main()
