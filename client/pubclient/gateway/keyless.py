"""Guests with no ssh key. Each has a numbered name, and a code that gets it back."""

import re
import secrets

from pubclient.gateway.guest import Guest
from pubprotocol.names import LONGEST_NAME
from pubprotocol.refusal import Refusal

# None can be misread as another. Twelve of them are 59 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_CODE_LENGTH = 12
_NUMBERED = re.compile(r".+-[1-9][0-9]{3}")


def may_be_returning(login: str) -> bool:
    return bool(_NUMBERED.fullmatch(login))


def newcomer(login: str, address: str) -> Guest:
    """With a number, since a name is its first user's for good, and the code may be lost."""
    stem = login[:-5] if may_be_returning(login) else login
    name = f"{stem[: LONGEST_NAME - 5]}-{secrets.randbelow(9000) + 1000}"
    return with_code(name, "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH)), address)


def with_code(name: str, typed: str, address: str) -> Guest:
    """It is the pub that finds out whether the code is this name's: the door stores nothing."""
    code = re.sub(r"[\s-]", "", typed.lower())
    if len(code) != _CODE_LENGTH or not set(code) <= set(_LETTERS):
        raise wrong_code(name)
    # No public key begins so, and so no code can stand for someone's key.
    credential = f"return code {code}".encode()
    return Guest(name, credential, address, f"{code[:4]}-{code[4:8]}-{code[8:]}")


def wrong_code(name: str) -> Refusal:
    return Refusal("wrong_code", f"That is not the return code of {name}. Come in and try again.")
