"""The HTTP headers by which a go-between says whose connection it is making."""

ADDRESS_HEADER = "X-Forwarded-For"
# The ssh door proves itself with this. A proxy is known by its own address.
SECRET_HEADER = "X-Pub-Gateway"
