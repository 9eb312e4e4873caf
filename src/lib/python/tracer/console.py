"""The program's console: what it prints is recorded, and what it reads is replayed."""

import builtins
import getpass
import sys
from collections import deque
from io import TextIOBase

from . import __builtins__ as __builtins__
from . import recorder
from .events import ERROR_OUTPUT, INPUT, OUTPUT, PROMPT, unsent

_inputs: deque[str] = deque()
_room = _max_output = 0


def read_input(*prompt: object) -> str:
    if len(prompt) > 1:
        raise TypeError(f"input expected at most 1 argument, got {len(prompt)}")
    text = str(*prompt)
    _prompts.write(text)
    if not _inputs:
        recorder.halt({"kind": "input", "prompt": text})
    answer = _inputs.popleft()
    _echoes.write(answer + "\n")
    return answer


class Screen(TextIOBase):
    encoding = "utf-8"

    def __init__(self, event: int) -> None:
        self._event = event

    def write(self, text: str, /) -> int:
        global _room
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        size = len(text)
        if size:
            unsent.extend((self._event, text[:_room]))
        if size > _room:
            _room = 0
            recorder.halt({"kind": "limit", "limit": "output"})
        _room -= size
        return size

    def reconfigure(self, **_settings: object) -> None:
        """Any text can be shown already."""


_prompts, _echoes = Screen(PROMPT), Screen(INPUT)


class Keyboard(TextIOBase):
    def readline(self, _size: int = -1, /) -> str:
        return read_input() + "\n"


def install(max_output: int) -> None:
    global _max_output
    _max_output = max_output
    read_input.__name__ = read_input.__qualname__ = "input"
    builtins.input = read_input
    getpass.getpass = lambda prompt="Password: ", *_, **__: read_input(prompt)
    sys.stdin, sys.stdout, sys.stderr = Keyboard(), Screen(OUTPUT), Screen(ERROR_OUTPUT)
    sys.__dict__.update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def start(inputs: list[str]) -> None:
    global _inputs, _room
    _inputs, _room = deque(inputs), _max_output
