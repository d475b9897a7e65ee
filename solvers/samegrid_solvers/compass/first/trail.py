# cython: initializedcheck=False
"""The facts settled so far, in order, each with the earlier facts that forced it.

A claim is a region's claim on a cell. Fact `2 * claim` says that it is true and `2 * claim + 1`
that it is false, so `fact ^ 1` is a fact's opposite.
"""

from array import array

GUESS = -1


def zeros(length: int) -> "array[int]":
    return array("i", [0]) * length


class Trail:
    def __init__(self, claims: int) -> None:
        self.claims = claims
        self.holds = zeros(2 * claims)
        self.facts = zeros(claims)
        self.depth_of = zeros(claims)
        self.reason_of = zeros(claims)
        # Reasons lie end to end, each its length and then its facts.
        self.reasons = zeros(8 * claims + 8)
        self.facts_before = zeros(claims + 1)
        self.reasons_before = zeros(claims + 1)
        self.settled = self.depth = self.reason = self.reasons_end = 0
        self.steps = 0

    def is_open(self, fact: int) -> bool:
        return not (self.holds[fact] or self.holds[fact ^ 1])

    def new_reason(self) -> None:
        """Starts the reason that `because` adds to and `conclude` cites."""
        if self.reasons_end + 2 * self.claims + 2 > len(self.reasons):
            self._grow_reasons()
        self.reason = self.reasons_end
        self.reasons[self.reason] = 0
        self.reasons_end += 1

    def _grow_reasons(self) -> None:
        longer = zeros(2 * len(self.reasons))
        longer[: len(self.reasons)] = self.reasons
        self.reasons = longer

    def because(self, fact: int) -> None:
        # What was settled before any guess needs no mention.
        if self.depth_of[fact >> 1]:
            self.reasons[self.reasons_end] = fact
            self.reasons_end += 1
            self.reasons[self.reason] += 1

    def conclude(self, fact: int) -> bool:
        """False at a dead end, and then the latest reason lists facts that cannot all hold."""
        if self.holds[fact ^ 1]:
            self.because(fact ^ 1)
            return False
        if not self.holds[fact]:
            self._settle(fact, self.reason)
        return True

    def guess(self, fact: int) -> None:
        self.facts_before[self.depth] = self.settled
        self.reasons_before[self.depth] = self.reasons_end
        self.depth += 1
        self._settle(fact, GUESS)

    def _settle(self, fact: int, reason: int) -> None:
        self.holds[fact] = 1
        self.depth_of[fact >> 1] = self.depth
        self.reason_of[fact >> 1] = reason
        self.facts[self.settled] = fact
        self.settled += 1
        self.steps += 1

    def retreat(self, depth: int) -> None:
        """Takes back all but the first `depth` guesses, and what followed from them."""
        if depth < self.depth:
            while self.settled > self.facts_before[depth]:
                self.settled -= 1
                self.holds[self.facts[self.settled]] = 0
            self.reasons_end = self.reasons_before[depth]
            self.depth = depth
