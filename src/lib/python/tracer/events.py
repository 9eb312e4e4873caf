"""The stream of events, which recording.ts describes."""

from _json import encode_basestring_ascii, make_encoder
from collections.abc import Callable

from . import __builtins__ as __builtins__

NAME, SET, PATCH, DELETE, TEST, ITERATE, LOOP_END, CALL, RETURN = range(-1, -10, -1)
OUTPUT, PROMPT, INPUT, ERROR_OUTPUT = range(-10, -14, -1)

# json.dumps itself relies on builtins, which the program may have patched.
_encode = make_encoder(None, str, encode_basestring_ascii, None, ":", ",", False, False, False)
unsent: list[object] = []
last: list[object] = []


def discard(kind: str, text: str) -> None:
    """Stands in for `reply` while nobody is to hear."""


reply: Callable[[str, str], None] = discard


class _NameIds(dict[str, int]):
    """Spells a name out once; after that it is a number."""

    def __missing__(self, name: str) -> int:
        unsent.extend((NAME, name))
        return self.setdefault(name, len(self))


name_ids = _NameIds()


def to_json(data: object) -> str:
    return "".join(_encode(data, 0))


def flush() -> None:
    """Hands over the events so far, so that they outlive this interpreter."""
    if unsent:
        reply("events", to_json(unsent))
        unsent.clear()


def close() -> None:
    """Sets aside the trace's last events, to go with its ending. Any later ones are lost."""
    last[:] = unsent
    unsent.clear()


def start() -> None:
    unsent.clear()
    name_ids.clear()
