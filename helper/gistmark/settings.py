"""The user's settings, and the folders that Gistmark writes to."""

import os
from pathlib import Path

import msgspec
import platformdirs

from gistmark.errors import GistmarkError


class Settings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    encoder: str | None = None
    """A folder that holds the sentence encoder, in place of the download; "off" ranks on words alone."""
    contact: str | None = None
    """The user's own address or page, which Wikimedia asks for in the User-Agent."""
    cache_mb: int = 500


def _folder(kind: str, usual: Path) -> Path:
    home = os.environ.get("GISTMARK_HOME")
    return Path(home, kind).absolute() if home else usual


def data_folder() -> Path:
    return _folder("data", platformdirs.user_data_path("gistmark", appauthor=False))


def cache_folder() -> Path:
    return _folder("cache", platformdirs.user_cache_path("gistmark", appauthor=False))


def settings_file() -> Path:
    return _folder("config", platformdirs.user_config_path("gistmark", appauthor=False)) / "settings.toml"


def load_settings() -> Settings:
    """Read the settings file, which a browser's helper sees too; GISTMARK_<NAME> in the environment wins."""
    path = settings_file()
    try:
        values = msgspec.toml.decode(path.read_text("utf-8-sig")) if path.exists() else {}
        for name in Settings.__struct_fields__:
            if value := os.environ.get(f"GISTMARK_{name.upper()}"):
                values[name] = value
        return msgspec.convert(values, Settings, strict=False)
    except (OSError, UnicodeError, msgspec.MsgspecError) as error:
        raise GistmarkError("setup", f"A setting in {path} or in a GISTMARK_ variable is wrong: {error}.") from error
