"""The hooks that an instrumented program calls as it runs."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from operator import itemgetter
from sys import _getframe, getrecursionlimit, monitoring
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, NoReturn

from . import __builtins__ as __builtins__
from . import events
from .bindings import UNKNOWN, Bindings
from .describe import EXACT, describe
from .events import CALL, ITERATE, LOOP_END, RETURN, TEST, name_ids, unsent
from .scope import Scope

type Ending = dict[str, object]

BY_TEST, BY_EXHAUSTION, BY_BREAK, BY_RETURN, BY_EXCEPTION, BY_EXIT = range(6)
RETURNED, YIELDED, RAISED = range(3)
RETURNING = -1

TOOL, ON = monitoring.DEBUGGER_ID, monitoring.events

SEND_EVERY_SECONDS = 0.03
STEPS_BETWEEN_CHECKS = 128
EARLY_SENDS = 32
# Calls left for the tracer's own use when the program is at its deepest.
SPARE_DEPTH = 60


class Halt(BaseException):
    """Unwinds a program whose trace has ended. Every later step raises it again."""


top: Scope
steps = 0
max_steps = max_depth = 0
ending: Ending | None = None
_next_check = 0
_checked_at = _sent_at = 0.0
_early_sends = 0
_risky_lines: set[int] = set()
_assigned, _loose = UNKNOWN
_traced: dict[int, CodeType] = {}
_suspended: dict[int, tuple[dict[int, int], list[object]]] = {}


def expect(bindings: Bindings) -> None:
    global _assigned, _loose
    _assigned, _loose = bindings


def start(variables: dict[str, Any], step_limit: int) -> None:
    global top, steps, max_steps, ending, _next_check, _checked_at, _sent_at
    top = Scope(None, variables, None, ())
    steps, max_steps, ending, _next_check = 0, step_limit, None, 0
    _checked_at = _sent_at = perf_counter()


def finish(how: Ending) -> None:
    """Ends the trace, unless it has ended already."""
    global ending, _next_check
    if ending is None:
        ending, _next_check = how, 0
        top.assigning = None
        _scan()
        events.close()


def halt(how: Ending) -> NoReturn:
    finish(how)
    raise Halt


def _scan() -> None:
    try:
        for scope in top.reachable:
            scope.scan(_loose)
        top.scan(top.assigning)
    except RecursionError:
        return  # The program is about to run out of stack itself.


def _check() -> None:
    """Enforces the limits, and sends events often enough that little is lost if we are killed."""
    global _next_check, _checked_at, _sent_at
    if ending or steps >= max_steps:
        halt({"kind": "limit", "limit": "steps"})
    now = perf_counter()
    slow = now - _checked_at > SEND_EVERY_SECONDS
    _checked_at = now
    _next_check = min(max_steps, steps + (1 if slow else min(1 + steps // 8, STEPS_BETWEEN_CHECKS)))
    if now - _sent_at > SEND_EVERY_SECONDS:
        _sent_at = now
        events.flush()


def step(line: int) -> None:
    global steps
    if steps >= _next_check:
        _check()
    steps += 1
    scope = top
    if scope.assigning != () or scope.probes or scope.reachable:
        _scan()
    scope.assigning = _assigned.get(line)
    if scope.test:
        scope.test.clear()
    unsent.append(line)


def risky_step(line: int) -> None:
    """A step whose line might never finish, so the trace is sent before it runs."""
    global _early_sends, _next_check
    step(line)
    _next_check = 0
    if _early_sends < EARLY_SENDS or line not in _risky_lines:
        _early_sends += 1
        _risky_lines.add(line)
        events.flush()


def operand[T](value: T) -> T:
    exact = type(value) is int and -EXACT < value < EXACT
    top.test.append(value if exact else describe(value, []))
    return value


def part(value: object, index: int) -> bool:
    result = bool(value)
    top.test += (index, result)
    return result


def decide(value: object) -> bool:
    result = bool(value)
    test = top.test
    unsent.extend((TEST, 1 if result else 0, len(test), *test))
    test.clear()
    return result


def paced[T](items: Iterable[T], line: int) -> Iterator[T]:
    """Takes a step before fetching each item but the first, whose step came before `items`."""
    ticks = chain((None,), iter(partial(step, line), True))
    return map(itemgetter(1), zip(ticks, items, strict=False))


def enter_loop(line: int) -> None:
    top.loops[line] = 0


def iterate(line: int) -> None:
    loops = top.loops
    loops[line] = count = loops.get(line, 0) + 1
    unsent.extend((ITERATE, line, count))


def break_loop(line: int) -> None:
    top.jump = line


def returning[T](value: T) -> T:
    top.jump = RETURNING
    return value


def end_loop(line: int, reason: int) -> None:
    count = top.loops.pop(line, None)
    if count is not None:
        unsent.extend((LOOP_END, line, count, reason))


def leave_loop(line: int) -> None:
    """Called however a loop is left, even if `end_loop` has been."""
    if top.jump == line:
        top.jump = 0
        end_loop(line, BY_BREAK)
    elif top.jump == RETURNING:
        end_loop(line, BY_RETURN)
    elif line in top.loops:
        end_loop(line, BY_EXIT if isinstance(sys.exception(), SystemExit) else BY_EXCEPTION)


def _enter(frame: FrameType) -> Scope:
    global top
    top.scan(top.assigning)  # The calling line may have assigned already: `for i in a: f()`.
    entered = Scope(frame, frame.f_locals, top, top.exposed(_loose != ()))
    unsent.extend((CALL, name_ids[frame.f_code.co_name]))
    top = entered
    return entered


def _on_start(_code: CodeType, _offset: int) -> None:
    if top.depth >= max_depth or top.depth + SPARE_DEPTH >= getrecursionlimit() > 2 * SPARE_DEPTH:
        raise RecursionError("maximum recursion depth exceeded")
    _enter(_getframe(1))


def _on_resume(code: CodeType, _offset: int, _thrown: object = None) -> None:
    if id(code) in _traced:
        resumed = _enter(_getframe(1))
        resumed.loops, resumed.test = _suspended.pop(id(resumed.frame), ({}, []))


def _on_leave(how: int, _code: CodeType, _offset: int, value: object) -> None:
    global top
    left = top
    if left.frame is not _getframe(1) or left.caller is None:
        return
    if how == YIELDED:
        _suspended[id(left.frame)] = (left.loops, left.test)
    top = left.caller
    unsent.extend((RETURN, how, type(value).__name__ if how == RAISED else describe(value, [])))


def install(depth_limit: int) -> None:
    global max_depth
    max_depth = depth_limit
    monitoring.use_tool_id(TOOL, "tracer")
    for event, callback in (
        (ON.PY_START, _on_start),
        (ON.PY_RESUME, _on_resume),
        (ON.PY_THROW, _on_resume),
        (ON.PY_RETURN, partial(_on_leave, RETURNED)),
        (ON.PY_YIELD, partial(_on_leave, YIELDED)),
        (ON.PY_UNWIND, partial(_on_leave, RAISED)),
    ):
        monitoring.register_callback(TOOL, event, callback)


def follow_calls(codes: Iterable[CodeType]) -> None:
    """Has Python report whenever one of these functions or class bodies is entered or left."""
    for code in codes:
        _traced[id(code)] = code
        monitoring.set_events(TOOL, ON.PY_THROW | ON.PY_UNWIND)
        monitoring.set_local_events(
            TOOL, code, ON.PY_START | ON.PY_RESUME | ON.PY_RETURN | ON.PY_YIELD
        )
