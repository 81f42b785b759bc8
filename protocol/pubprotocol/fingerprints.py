"""The fingerprint of a pub's key, which the server prints and a client pins."""

import hashlib
from base64 import b32encode

# 160 bits: beyond any search for a second key, and short enough to read aloud.
_BYTES_KEPT = 20


def fingerprint_of(certificate: bytes) -> str:
    """Of the public key in a DER certificate, so that a reissue with the same key keeps it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from cryptography.x509 import load_der_x509_certificate

    key = load_der_x509_certificate(certificate).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
    return tidy_fingerprint(b32encode(digest.digest()[:_BYTES_KEPT]).decode())


def tidy_fingerprint(typed: str) -> str:
    """In capitals, in groups of four."""
    letters = "".join(filter(str.isalnum, typed.upper()))
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))
