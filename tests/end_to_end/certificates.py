"""A certificate authority for the tests."""

import trustme


def issue(authority, directory, host="localhost"):
    """A file that holds a new key and its certificate."""
    path = directory / "issued.pem"
    authority.issue_cert(host).private_key_and_cert_chain_pem.write_to_path(path)
    return path


def trusted_authority(directory, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(directory / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(directory / "authority.pem"))
    return authority
