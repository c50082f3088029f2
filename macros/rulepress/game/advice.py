"""Advice on a character, which refuses nothing."""


class Advice:
    """A remark for whoever builds a character, such as points that are left to spend.

    `say` is a key under `steps` in `words.yml`, which gets `data`. `field` is the field that it is about.
    """

    def __init__(self, say: str, field: str | None = None, **data: object) -> None:
        self.say, self.field, self.data = say, field, data
