"""This device's tokens: a different one for each pub."""

import json
import secrets

from filelock import FileLock

from pubclient.link.home import Home, write_privately


def token_for(home: Home, pub: str) -> str:
    path = home.data / "identity.json"
    home.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        tokens: dict[str, str] = json.loads(path.read_text()) if path.exists() else {}
        if pub not in tokens:
            tokens[pub] = secrets.token_urlsafe(32)
            write_privately(path, json.dumps(tokens, indent=2))
        return tokens[pub]
