"""A question as another program sends it."""

from pydantic import BaseModel, Field


class Question(BaseModel, coerce_numbers_to_str=True):
    message: str
    store: str | None = Field(None, max_length=200)
    conversation: str | None = Field(None, max_length=200)
