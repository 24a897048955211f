"""What is kept between runs, for each server: the guest's token, and tables left in mid-round."""

import hashlib
import json
import os
import tempfile
from pathlib import Path

from platformdirs import user_config_path


class Memory:
    """A file for each fact, so that two terminals cannot overwrite each other's. Only its owner reads it."""

    def __init__(self, server: str) -> None:
        self._server = server.rstrip("/")
        self.folder = user_config_path("tapete") / "play"

    def recall(self, *key: object) -> str | None:
        try:
            return self._file(key).read_text(encoding="ascii").strip() or None
        except (OSError, ValueError):
            return None

    def keep(self, *key: object, value: str) -> None:
        place = self.place_for(*key)
        descriptor, draft = tempfile.mkstemp(dir=self.folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(value)
        Path(draft).replace(place)

    def place_for(self, *key: object) -> Path:
        """Where a file of the caller's own, such as a lock, can go."""
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        return self._file(key)

    def _file(self, key: tuple[object, ...]) -> Path:
        digest = hashlib.sha256(json.dumps([self._server, key], sort_keys=True).encode()).hexdigest()
        return self.folder / f"{key[0]}-{digest[:20]}"
