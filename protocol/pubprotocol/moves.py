"""The base of every game's moves, and those that the card games share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, SerializerFunctionWrapHandler, model_serializer
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypeAliasType

from pubprotocol.cards import DECK, RANKS, SUITS


class Action(BaseModel):
    """Each has a `kind` that no other has. `str` gives the text that journals and scripts keep."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, allow_inf_nan=False, defer_build=True
    )

    @model_serializer(mode="wrap")
    def _with_its_kind(self, fields: SerializerFunctionWrapHandler) -> Any:
        """`kind` is a default, and those are left out of a message."""
        return {"kind": type(self).model_fields["kind"].default, **fields(self)}


@dataclass(frozen=True)
class OneOf:
    """Holds a string to a list that is too long to write as a Literal, or to quote in a refusal."""

    words: Sequence[str]
    description: str

    def __get_pydantic_core_schema__(self, *_: Any) -> CoreSchema:
        listed = core_schema.literal_schema(list(self.words))
        return core_schema.custom_error_schema(
            listed, "one_of", custom_error_message=self.description
        )

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.words), "description": self.description}


Card = TypeAliasType("Card", Annotated[str, OneOf(DECK, "A card, suit first: SA, HT, C2.")])
Rank = TypeAliasType("Rank", Annotated[str, OneOf(RANKS, "A rank: A, K, Q, J, T, or 9 to 2.")])
Suit = TypeAliasType("Suit", Annotated[str, OneOf(SUITS, "A suit: S, H, D or C.")])


class Play(Action):
    """Play a card."""

    kind: Literal["play"] = "play"
    card: Card

    def __str__(self) -> str:
        return self.card


class Follow(Action):
    """Play the card of this rank in the suit led."""

    kind: Literal["follow"] = "follow"
    rank: Rank

    def __str__(self) -> str:
        return self.rank
