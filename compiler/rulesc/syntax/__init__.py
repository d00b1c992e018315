"""The small languages inside a value: expressions, ranges, numbers and prose. Faults are offsets into the text."""


class ParseError(Exception):
    """A fault at `text[start:end]`; the caller knows where the text stands in its file."""

    def __init__(self, code: str, message: str, start: int, end: int, hint: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.start = start
        self.end = end
        self.hint = hint
