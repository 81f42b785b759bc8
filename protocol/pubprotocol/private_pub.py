"""How a private pub tells its owner's client where it is."""

from pydantic import BaseModel

# In the private pub's data directory, readable by its owner alone.
ADDRESS_FILE = "address.json"


class PrivateAddress(BaseModel):
    port: int
    secret: str
