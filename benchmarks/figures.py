"""Keeping measurements for the guide and for Statistics, in the site's figures.json."""

import json
from typing import Any

from filelock import FileLock

from scorpion.site.pages import SOURCE, figures


def keep(section: str, key: str, value: Any) -> None:
    path = SOURCE / "figures.json"
    with FileLock(SOURCE / "__pycache__" / "figures.lock"):
        everything = figures()
        everything[section][key] = value
        path.write_text(json.dumps(everything, indent=1) + "\n", encoding="utf-8")
