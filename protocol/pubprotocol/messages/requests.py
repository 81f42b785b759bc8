"""The base of every request, and the bounds on its fields."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from pubprotocol.messages import LONGEST_TALK

Name = Annotated[str, Field(max_length=80)]
Text = Annotated[str, Field(max_length=LONGEST_TALK)]
Number = Annotated[int, Field(ge=0, lt=2**53)]
OptionValue = bool | int | float | Name
OptionValues = Annotated[dict[Name, OptionValue], Field(max_length=32)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)
