"""Finding the whole number at which a chance meets a goal, in as few battles as will do.

The search knows nothing of scenarios, nor which way the chance runs. It strides outwards until it has been on
both sides of the goal, then closes in. A value gets more battles only while it could be the answer.
Where several values can share a batch, it looks ahead at those that it may want next.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, islice, pairwise, zip_longest
from math import isqrt, log, sqrt

from runner.analysis.chance import wilson

CURVE_POINTS = 4  # added at the end, to draw the curve...
STEEP = 0.15  # ...wherever it rises by more than this between two points
AHEAD = 7  # values looked at together with one that is needed
SURE = 3.0  # standard errors: a value this far from the goal gets no more battles
FLAT = 0.03  # within this of never or always, the curve has nothing more to show


@dataclass(frozen=True)
class Trial:
    runs: int = 0
    wins: int = 0
    draws: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.runs

    def __add__(self, more: "Trial") -> "Trial":
        return Trial(self.runs + more.runs, self.wins + more.wins, self.draws + more.draws)


class Search:
    def __init__(
        self,
        goal: float,
        most: int,
        bounds: tuple[int, int],
        allowed: Callable[[int], bool],
        fight: Callable[[list[int], range], list[Trial]],
        companions: Callable[[int, Iterable[int], int], list[int]],
    ) -> None:
        """`fight(values, which)` fights those of the search's battles, counted from 0, `most` at the most.

        `companions(value, others, runs)` picks those of the others that would add little to its cost.
        """
        self.goal, self.most, self.allowed, self._fight = goal, most, allowed, fight
        self._companions, self._seen_ahead = companions, dict[int, Trial]()
        self._bounds = bounds
        self.trials: dict[int, Trial] = {}
        self._blocked: set[int] = set()  # the ways, −1 and 1, in which the last value allowed has been met
        self._steps = [max(most // 25, 1), max(most // 5, 1), most]

    def find(self, start: int) -> tuple[int, ...]:
        """One value that fits; or two neighbours with the goal between them; or none, if out of reach."""
        both_ways = zip_longest(*(self._strides(start, start, way, 1) for way in (1, -1)), fillvalue=start)
        self._look_ahead(start, chain(*both_ways), self._steps[0])
        self._try(start)
        strides = {-1: 0, 1: 0}
        while not (fits := self._fits()) and not self._crossing(start):
            open_ways = [way for way in strides if way not in self._blocked]
            if not open_ways:
                return ()
            way = min(open_ways, key=lambda way: (self.miss(self._end(way)), strides[way]))
            strides[way] += 1
            # Odds that stay put would go on needing as many battles as they did at the last value.
            last_miss = self.miss(self._end(way))
            if (value := self._stride(start, way, strides[way])) is not None:
                if self._could_rule_out(self._steps[0], last_miss):
                    self._look_ahead(
                        value, self._strides(start, value, way, strides[way] + 1), self._steps[0]
                    )
                self._try(value, max(last_miss, 0.1))
        while not (fits := self._fits()) and (pair := self._crossing(start)):
            if (value := self._between(*pair)) is None:
                return pair
            expected_miss = sum(map(self.miss, pair)) / 4
            if not (self._could_rule_out(self._steps[0], expected_miss) and self._narrow(value, *pair)):
                self._try(value, expected_miss)
        return fits

    def fill_curve(self, answer: int) -> None:
        """Try a few more values: beyond the ends while they still slope, then where the curve is steepest."""
        within = range(self._end(-1), self._end(1))
        self.trials = {
            value: seen for value, seen in self._seen_ahead.items() if value in within
        } | self.trials
        for way in (-1, 1):
            for stride in (1, 2):
                if self._slopes(way) and (value := self._stride(answer, way, stride)) is not None:
                    self._add_to_curve(value, answer)
        for _ in range(CURVE_POINTS):
            if (value := next(filter(self.allowed, (_middle(*gap) for gap in self._steep())), None)) is None:
                return
            self._add_to_curve(value, answer)

    def _slopes(self, way: int) -> bool:
        return way not in self._blocked and FLAT < self.trials[self._end(way)].rate < 1 - FLAT

    def _steep(self) -> list[tuple[int, int]]:
        """The gaps in the curve that need a point, the steepest first."""
        rises = {
            (low, high): abs(self.trials[low].rate - self.trials[high].rate)
            for low, high in pairwise(sorted(self.trials))
            if high - low > 1
        }
        return [gap for gap in sorted(rises, key=rises.__getitem__, reverse=True) if rises[gap] > STEEP]

    def _add_to_curve(self, value: int, answer: int) -> None:
        runs = 2 * self._steps[0]
        ends = (
            islice(self._strides(answer, self._end(way), way, 1), 2) for way in (-1, 1) if self._slopes(way)
        )
        gaps = zip(*(islice(_across(*gap), 3) for gap in self._steep()), strict=True)
        self._look_ahead(value, chain(*ends, *gaps), runs)
        self._add_battles(value, 0 if value in self._seen_ahead else runs)

    def nearest(self, start: int) -> int:
        """The value that came nearest to the goal, or `start` if none did clearly better."""
        best = min(self.trials, key=lambda value: (self.miss(value), abs(value - start)))
        rate, runs = self.trials[start].rate, self.trials[start].runs
        return start if self.miss(start) - self.miss(best) <= sqrt(rate * (1 - rate) / runs) else best

    def miss(self, value: int) -> float:
        return abs(self.trials[value].rate - self.goal)

    def _try(self, value: int, expected_miss: float = 1) -> None:
        """A small batch costs nearly as much as a larger, so skip any that could not rule this value out."""
        # A curve that lies flat beside the goal would otherwise take the most battles at every value.
        thrifty = sum(trial.runs for trial in self.trials.values()) > 4 * self.most
        *early, last = self._steps[:-1] if thrifty else self._steps
        for runs in [*(runs for runs in early if self._could_rule_out(runs, expected_miss)), last]:
            if self._is_ruled_out(self._add_battles(value, runs)):
                return

    def _could_rule_out(self, runs: int, expected_miss: float) -> bool:
        return SURE * self._error(runs) < expected_miss

    def _is_ruled_out(self, trial: Trial) -> bool:
        low, high = wilson(trial.wins, trial.runs, SURE)
        return not low <= self.goal <= high

    def _add_battles(self, value: int, runs: int) -> Trial:
        trial = self.trials.get(value) or self._seen_ahead.get(value, Trial())
        if runs > trial.runs:
            trial += self._fight([value], range(trial.runs, runs))[0]
        self.trials[value] = trial
        return trial

    def _look_ahead(self, value: int, others: Iterable[int], runs: int) -> list[int]:
        """Fight a new value now, if others can be fought with it. Returns all that were."""
        known = {*self.trials, *self._seen_ahead}
        if value in known:
            return []
        new = filter(self.allowed, (other for other in dict.fromkeys(others) if other not in {*known, value}))
        if not (values := self._companions(value, islice(new, AHEAD), runs)):
            return []
        values.append(value)
        self._seen_ahead.update(zip(values, self._fight(values, range(runs)), strict=True))
        return values

    def _narrow(self, value: int, low: int, high: int) -> bool:
        """Look at values across the gap, and keep those that are plainly on one side of the goal."""
        fought = self._look_ahead(value, islice(_across(low, high), AHEAD), self._steps[0])
        seen = {each: self._seen_ahead[each] for each in fought}
        plain = {each: trial for each, trial in seen.items() if self._is_ruled_out(trial)}
        self.trials |= plain
        return bool(plain)

    def _fits(self) -> tuple[int, ...]:
        """A value that more battles could not tell from the goal."""
        error = self._error(self.most)
        full = [value for value, trial in self.trials.items() if trial.runs == self.most]
        return tuple(sorted((value for value in full if self.miss(value) <= error), key=self.miss)[:1])

    def _error(self, runs: int) -> float:
        return sqrt(self.goal * (1 - self.goal) / runs)

    def _crossing(self, start: int) -> tuple[int, int] | None:
        """The neighbouring trials nearest to `start` that lie on either side of the goal."""
        above = {value: trial.rate > self.goal for value, trial in self.trials.items()}
        pairs = [(low, high) for low, high in pairwise(sorted(above)) if above[low] != above[high]]
        return min(pairs, key=lambda pair: min(abs(value - start) for value in pair), default=None)

    def _end(self, way: int) -> int:
        return max(self.trials) if way > 0 else min(self.trials)

    def _stride(self, start: int, way: int, nth: int) -> int | None:
        """The next value outwards, or None if there is none."""
        end = self._end(way)
        value = next(self._strides(start, end, way, nth), end)
        if not self.allowed(value):
            value = self._last_allowed(end, value)
            self._blocked.add(way)
        elif (value - end) * way <= 0:
            self._blocked.add(way)
        return value if (value - end) * way > 0 else None

    def _strides(self, start: int, end: int, way: int, first: int) -> Iterator[int]:
        """On from `end` to the bound. They grow fast, but stop at 1 and 0."""
        for nth in count(first):
            value = end + way * max(abs(start) // 4, 1, abs(end - start) * (nth - 1))
            if way < 0 and end >= 1:
                value = max(value, end // 4, min(end - 1, 1))
            value = min(max(value, self._bounds[0]), self._bounds[1])
            if (value - end) * way <= 0:
                return
            yield (end := value)

    def _last_allowed(self, good: int, bad: int) -> int:
        while abs(bad - good) > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if self.allowed(middle) else (good, middle)
        return good

    def _between(self, low: int, high: int) -> int | None:
        """Where a smooth S-curve through the two would meet the goal, kept from hugging either of them."""
        value = _middle(low, high)
        ends = self.trials[low], self.trials[high]
        if all(0 < trial.wins < trial.runs for trial in ends):
            first, last = (_logit(trial.rate) for trial in ends)
            share = min(max((_logit(self.goal) - first) / (last - first), 0.15), 0.85)
            value = low + round((high - low) * share)
        nearby = (value, value + 1, value - 1)
        return next((value for value in nearby if low < value < high and self.allowed(value)), None)


def _middle(low: int, high: int) -> int:
    """Halfway; by ratio where one is many times the other."""
    return isqrt(low * high) if 0 < 4 * low < high else (low + high) // 2


def _across(low: int, high: int) -> Iterator[int]:
    """The middle, then the middles of the halves, and so on without end."""
    gaps = [(low, high)]
    for low, high in gaps:
        yield (middle := _middle(low, high))
        gaps += [(low, middle), (middle, high)]


def _logit(rate: float) -> float:
    return log(rate / (1 - rate))
