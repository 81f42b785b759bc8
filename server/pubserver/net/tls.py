"""The pub's certificate: its own, made once, or one that the landlord brings."""

import asyncio
import datetime
import logging
import os
import ssl
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from pubprotocol.fingerprints import fingerprint_of

log = logging.getLogger(__name__)

OWN_CERTIFICATE_FILE = "certificate.pem"
_RENEWAL_CHECK_SECONDS = 60


class UnusableCertificate(Exception):
    """The message says which file, and why."""


class Certificate:
    def __init__(self, chain: Path, key: Path | None = None) -> None:
        """With no `key`, the key is in the same file."""
        self._chain, self._key = chain, key or chain
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # Clients never resume a session, so tickets would be wasted work.
        self.context.num_tickets = 0
        self._loaded = b""
        self.reload()

    def reload(self) -> bool:
        """Take up what is in the files, and say if it is new. A failure changes nothing."""
        try:
            contents = self._chain.read_bytes()
            if contents == self._loaded:
                return False
            leaf = x509.load_pem_x509_certificates(contents)[0]
            # A failed load spoils a context, so try a spare one first.
            for context in (ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), self.context):
                # With a password given, a locked key fails instead of prompting.
                context.load_cert_chain(self._chain, self._key, password="")
        except (OSError, ValueError) as error:
            raise UnusableCertificate(self._complaint(error)) from error
        self._loaded = contents
        self.fingerprint = fingerprint_of(leaf.public_bytes(Encoding.DER))
        self.host = _certified_host(leaf)
        return True

    async def follow_renewals(self) -> None:
        while True:
            await asyncio.sleep(_RENEWAL_CHECK_SECONDS)
            try:
                if self.reload():
                    log.info("The certificate was renewed. Fingerprint: %s", self.fingerprint)
            except UnusableCertificate as error:
                log.warning("%s The one before stays in use.", error)

    def _complaint(self, error: Exception) -> str:
        if isinstance(error, ValueError):
            return f"{self._chain} holds no certificate in PEM form."
        if isinstance(error, ssl.SSLError):
            return f"{self._key} holds no unlocked PEM key that fits the certificate {self._chain}."
        assert isinstance(error, OSError)
        return f"Cannot read {error.filename or self._key}: {error.strerror}."


def own_certificate(data: Path) -> Certificate:
    """Made on the first run. One that is damaged is never replaced: clients have pinned it."""
    path = data / OWN_CERTIFICATE_FILE
    if not path.exists():
        draft = path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(_self_signed())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    return Certificate(path)


def _certified_host(leaf: x509.Certificate) -> str | None:
    """The name that clients must use, if an authority has signed for one."""
    if leaf.issuer == leaf.subject:
        return None
    for extension in leaf.extensions:
        if isinstance(extension.value, x509.SubjectAlternativeName):
            names = extension.value.get_values_for_type(x509.DNSName)
            return next((name for name in names if "*" not in name), None)
    return None


def _self_signed() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "pubgames")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        # Clients trust the key and not the dates, so it never needs renewing.
        not_valid_before=datetime.datetime(2000, 1, 1),
        not_valid_after=datetime.datetime(9999, 12, 31, 23, 59, 59),
    ).sign(key, hashes.SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return certificate.public_bytes(Encoding.PEM) + private
