"""How much one connection, person or address may ask of the pub. Each is a setting."""

from pydantic import BaseModel, Field

_KIB = 1024
_MIB = 1024 * _KIB


class Limits(BaseModel):
    max_connections: int = Field(
        default=12_000, ge=1, description="Connections in all, if the open-file limit allows."
    )
    max_connections_per_address: int = Field(
        default=100, ge=1, description="Connections at once from one address."
    )
    max_arrivals_per_minute: int = Field(
        default=600, ge=1, description="New connections a minute from one address."
    )
    max_new_names_per_hour: int = Field(
        default=100, ge=1, description="Names registered an hour from one address."
    )
    hello_seconds: float = Field(
        default=10, gt=0, description="Time allowed for the handshake, and again for the hello."
    )
    max_messages_per_second: int = Field(
        default=100, ge=1, description="Keys and moves a second on one connection."
    )
    max_files_per_minute: int = Field(
        default=10, ge=1, description="Files of deals read a minute for one person."
    )
    max_unsent_bytes: int = Field(
        default=2 * _MIB, ge=64 * _KIB, description="Output held for a client that is not reading."
    )
    max_tables: int = Field(default=100, ge=1, description="Unfinished tables for one person.")
    max_invitations_per_hour: int = Field(
        default=200, ge=1, description="People invited an hour by one person."
    )
