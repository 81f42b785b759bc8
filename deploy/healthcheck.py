"""Exits with 0 if the pub on this machine is healthy. Reads PUB_PORT and PUB_NO_TLS."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPSConnection

port = int(os.environ.get("PUB_PORT") or 7420)
if os.environ.get("PUB_NO_TLS", "").lower() in ("1", "true", "yes", "on"):
    connection = HTTPConnection("127.0.0.1", port, timeout=8)
else:
    # Nothing secret is sent, so it does not matter who answers.
    anyone = ssl.create_default_context()
    anyone.check_hostname = False
    anyone.verify_mode = ssl.CERT_NONE
    connection = HTTPSConnection("127.0.0.1", port, timeout=8, context=anyone)
try:
    connection.request("GET", "/healthz")
    response = connection.getresponse()
except OSError as error:
    sys.exit(f"No answer on port {port}: {error}")
sys.exit(0 if response.status == 200 else response.read().decode())
