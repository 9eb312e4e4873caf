"""One call's variables, and what has changed in them since the last step."""

from collections.abc import Iterable, Mapping
from operator import is_not
from types import FrameType
from typing import Any

from . import __builtins__ as __builtins__
from .describe import EXACT, Probe, describe
from .events import DELETE, PATCH, SET, name_ids, unsent

MISSING = object()
WORTH_PATCHING = 16
# In deep recursion, callers further out than this catch up as the calls return.
NEAR_CALLERS = 8


class Scope:
    __slots__ = (
        "assigning",
        "caller",
        "depth",
        "frame",
        "jump",
        "loops",
        "probes",
        "reachable",
        "seen",
        "shown",
        "test",
        "variables",
    )

    def __init__(
        self,
        frame: FrameType | None,
        variables: Mapping[str, Any],
        caller: Scope | None,
        reachable: tuple[Scope, ...],
    ) -> None:
        self.frame = frame
        self.variables = variables
        self.caller = caller
        self.depth: int = caller.depth + 1 if caller else 0
        # The callers whose variables this call could change.
        self.reachable = reachable
        # The names that the line being run could assign; None for any.
        self.assigning: tuple[str, ...] | None = None
        self.seen: dict[str, object] = {}
        self.shown: dict[str, int | str] = {}
        self.probes: dict[str, list[Probe]] = {}
        # The values met so far in the test that is being evaluated.
        self.test: list[object] = []
        # The iterations begun by each running loop, by its line.
        self.loops: dict[int, int] = {}
        # The line of the loop that a `break` is leaving, or RETURNING.
        self.jump = 0

    def exposed(self, has_loose_names: bool) -> tuple[Scope, ...]:
        """The scopes that a call made from this one could change."""
        if self.probes or (has_loose_names and (not self.frame or self.frame.f_code.co_cellvars)):
            return (*self.reachable[:1], *self.reachable[1:][-NEAR_CALLERS:], self)
        return self.reachable

    def scan(self, names: Iterable[str] | None) -> None:
        """Records which of `names` (None for all) were assigned, and what has changed in place."""
        seen, variables = self.seen, self.variables
        for name in {**seen, **variables} if names is None else names:
            value = variables.get(name, MISSING)
            if seen.get(name, MISSING) is value:
                continue
            if value is MISSING:
                self.forget(name)
            else:
                self.show(name, value)
                seen[name] = value
        if self.probes:
            for name, probes in [*self.probes.items()]:
                if _differ(probes):
                    self.show(name, seen[name])

    def show(self, name: str, value: object) -> None:
        before = self.shown.get(name)
        if before is None and name[:2] == "__" == name[-2:]:
            return
        if type(value) is int and -EXACT < value < EXACT:
            shown = value
            if self.probes:
                self.probes.pop(name, None)
        else:
            probes: list[Probe] = []
            shown = describe(value, probes)
            if probes:
                self.probes[name] = probes
            else:
                self.probes.pop(name, None)
        if shown == before:
            return
        self.shown[name] = shown
        if type(shown) is str and type(before) is str and (kept := _shared(before, shown)):
            # As JavaScript counts.
            units = kept if shown.isascii() else len(shown[:kept].encode("utf-16")) // 2 - 1
            unsent.extend((PATCH, self.depth, name_ids[name], units, shown[kept:]))
        else:
            unsent.extend((SET, self.depth, name_ids[name], shown))

    def forget(self, name: str) -> None:
        self.probes.pop(name, None)
        if self.shown.pop(name, None) is not None:
            unsent.extend((DELETE, self.depth, name_ids[name]))
        del self.seen[name]


def _differ(probes: list[Probe]) -> bool:
    for container, size, first, last in probes:
        if len(container) != size or any(map(is_not, container, first)):
            return True
        if last and any(map(is_not, reversed(container), last)):
            return True
    return False


def _shared(before: str, after: str) -> int:
    """The length of a long start that the texts share, or 0."""
    if len(before) < WORTH_PATCHING:
        return 0
    kept = before.find("…") + 1 or len(before) - 2
    while kept >= WORTH_PATCHING and not after.startswith(before[:kept]):
        kept = kept * 2 // 3
    return kept if kept >= WORTH_PATCHING else 0
