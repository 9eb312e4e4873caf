"""The host calls `load` once, then `run`. Each answers in JSON, as protocol.ts describes."""

import builtins
import gc
import os
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from json import loads
from types import ModuleType
from typing import Any

from . import __builtins__ as __builtins__
from . import chance, console, events, recorder
from .describe import describe
from .events import to_json
from .failures import FILENAME, failure
from .program import Program, compile_traced

PYTHON_DEPTH = 1000
# For each top-level statement that is run only to get at a function.
SET_UP_STEPS = 20_000

REHEARSAL = """
def ask(prompt, low):
    while low < 1 or not low:
        return int(input(prompt))
items = []
for i in range(60):
    if ask(f"Enough text to be patched: {i}", 0) > 0:
        items.append(i)
    text = f"Enough text to be patched: {i}"
    print(text, i)
missing
"""

_main = ModuleType("__main__")
_program: Program | BaseException


def install(
    reply: Callable[[str, str], None],
    advance_clock: Callable[[float], None],
    max_output: int,
    max_depth: int,
) -> None:
    console.install(max_output)
    chance.install(advance_clock)
    recorder.install(max_depth)
    os.system = lambda command: -1  # As in a browser; under Node it would start a real shell.
    warnings.simplefilter("ignore", SyntaxWarning)
    sys.setrecursionlimit(PYTHON_DEPTH + recorder.SPARE_DEPTH)
    sys.argv = [FILENAME]
    for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide_js")]:
        del sys.modules[name]
    _rehearse()
    vars(_main).update(__file__=FILENAME, __builtins__=builtins)
    sys.modules["__main__"] = _main
    events.reply = reply
    gc.freeze()


def _rehearse() -> None:
    """Python imports and specialises on first use: do that now, not after each fresh start."""
    global _main
    _trace(partial(exec, Program(REHEARSAL).code, vars(_main)), ["1"] * 99, SET_UP_STEPS)
    _main = ModuleType("__main__")


def decode(byte_values: str) -> str:
    try:
        return to_json({"text": decode_source(bytes(loads(byte_values)))})
    except (SyntaxError, ValueError, LookupError) as error:
        return to_json({"error": str(error)})


def load(source: str) -> str:
    global _program
    gc.disable()  # Compiling makes many objects and no cycles.
    try:
        _program = Program(source.removeprefix("\ufeff"))
        facts = to_json(_program.facts)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        _program = error
        facts = to_json({"outline": [], "conditions": {}, "sealedLoops": {}})
    gc.freeze()
    gc.enable()
    return facts


def run(request: str) -> str:
    settings: dict[str, Any] = loads(request)
    inputs, max_steps, target = settings["inputs"], settings["maxSteps"], settings.get("target")
    chance.start(settings["seed"])
    if not isinstance(_program, Program):
        return to_json({"ending": failure(_program), "events": []})
    if not target:
        return _trace(partial(exec, _program.code, vars(_main)), inputs, max_steps)
    if callable(function := _define(_program).get(target["name"])):
        for call in target["calls"]:
            action = partial(function, *call["args"])
            events.reply("end", _trace(action, call.get("inputs", []), max_steps))
    return "null"


def _define(program: Program) -> dict[str, Any]:
    """Gets past a game that starts on import, to the functions before and after it."""
    reply, events.reply = events.reply, events.discard
    for statement in program.statements:
        _trace(partial(exec, compile_traced([statement]), vars(_main)), [], SET_UP_STEPS)
    events.reply = reply
    return vars(_main)


def _trace(action: Callable[[], object], inputs: list[str], max_steps: int) -> str:
    events.start()
    console.start(inputs)
    recorder.start(vars(_main), max_steps)
    result: dict[str, object] = {}
    unpatched = dict(vars(builtins))
    try:
        value = action()
        if recorder.ending is None:
            result["value"] = describe(value, [])
    except SystemExit as leaving:
        if not isinstance(leaving.code, int | None):
            with suppress(BaseException):
                print(leaving.code, file=sys.stderr)
    except BaseException as error:
        builtins.__dict__.update(unpatched)
        recorder.finish(recorder.ending or failure(error))
    recorder.finish({"kind": "done"})
    return to_json(result | {"ending": recorder.ending, "events": events.last})
