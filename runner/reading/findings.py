"""Collecting problems, so that one run lists them all."""

from collections.abc import Iterator
from contextlib import contextmanager

from runner import limits
from runner.problems import Problem, UserError
from runner.reading.tree import Place


class Findings:
    def __init__(self) -> None:
        # A dict, because a mistake in a shared anchor or creature is met once for each use.
        self._problems: dict[Problem, None] = {}
        self.met = 0  # repeats included

    def __len__(self) -> int:
        return len(self._problems)

    @property
    def problems(self) -> list[Problem]:
        """By file, in the order met, and then by line."""
        files = list(dict.fromkeys(problem.file for problem in self._problems))
        return sorted(self._problems, key=lambda problem: (files.index(problem.file), problem.line or 0))

    def add(self, place: Place, cause: str, fix: str = "") -> None:
        self.include(Problem(cause, fix, *place))

    def include(self, *problems: Problem) -> None:
        for problem in problems:
            self.met += 1  # repeats cost time too
            if len(self) >= limits.PROBLEMS or self.met > 10 * limits.PROBLEMS:
                enough = Problem("There may be more problems.", "Fix these, then check again.")
                raise UserError(*self.problems, enough)
            self._problems[problem] = None

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Collect what the block raises, and go on after it."""
        try:
            yield
        except UserError as error:
            self.include(*error.problems)

    def stop(self, place: Place, cause: str, fix: str = "") -> UserError:
        """The error to raise for a problem that makes reading further pointless."""
        self.add(place, cause, fix)
        return UserError(*self.problems)

    def raise_any(self) -> None:
        if self._problems:
            raise UserError(*self.problems)
