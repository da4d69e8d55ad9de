"""What a host can set, and the server's limits."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from ..errors import quoted
from ..rules import SCORPION, ScorpionError, Variant

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 7752

MAX_BODY_BYTES = 128 * 1024
MAX_MOVES = 5000
MAX_REVIEWED_MOVES = 1000
MAX_SECONDS = 30
MAX_TEXT = 64_000


@dataclass(frozen=True)
class Settings:
    public_url: str = ""
    """Where players reach this copy, ending in a slash; empty if that is wherever they found it."""
    variant: Variant = SCORPION
    """What a first visit plays."""
    home: str = ""
    """On the default address, its host and port: a visitor by `localhost` is led there."""

    @staticmethod
    def checked(public_url: str | None, variant: Variant) -> Settings:
        if public_url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~-]+)*/?", public_url, re.ASCII):
            raise ScorpionError(f"{quoted(public_url)} is not a public address such as https://example.org/scorpion")
        return Settings(public_url.removesuffix("/index.html").rstrip("/") + "/" if public_url else "", variant)

    @staticmethod
    def from_environment() -> Settings:
        variant = Variant.of(os.environ.get("SCORPION_VARIANT", SCORPION))
        settings = Settings.checked(os.environ.get("SCORPION_PUBLIC_URL"), variant)
        return replace(settings, home=os.environ.get("SCORPION_HOME", ""))

    def environment(self) -> dict[str, str]:
        """How worker processes receive the settings."""
        return {
            "SCORPION_PUBLIC_URL": self.public_url,
            "SCORPION_VARIANT": self.variant.name,
            "SCORPION_HOME": self.home,
        }

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url).path.rstrip("/")
