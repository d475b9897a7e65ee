# cython: initializedcheck=False
"""Lessons: sets of facts that cannot all hold, each learnt by tracing a dead end to its causes.

A lesson is stored as its length, its spread (how many guesses it draws on), two links, and its
facts. It sleeps until one of its first two facts holds; the links chain the lessons that wait on
the same fact.
"""

from samegrid_solvers.compass.first.trail import Trail, zeros

SPREAD = 1
LINKS = 2
FACTS = 4
MAX_HOPS = 30
MAX_BLAME_UNIT = 1 << 24
"""A claim's blame stays under 18 units, so it fits a C integer."""


class Lessons(Trail):
    def __init__(self, claims: int) -> None:
        Trail.__init__(self, claims)
        self.lessons = zeros(8 * claims + 8)
        self.lessons_end = 1  # 0 ends a chain.
        self.waiting = zeros(2 * claims)
        self.draft = zeros(claims + 1)
        self.traced = zeros(claims)
        self.depth_met = zeros(claims + 1)
        self.blame = zeros(claims)
        self.blame_unit = 1 << 10
        self.dead_ends = 0

    def recall(self, fact: int) -> bool:
        """Applies the lessons that wait on `fact`. False at a dead end."""
        lesson = self.waiting[fact]
        self.waiting[fact] = 0
        alive = True
        while lesson:
            first = lesson + FACTS
            side = int(self.lessons[first] != fact)
            following = self.lessons[lesson + LINKS + side]
            other = self.lessons[first + 1 - side]
            if alive and not self.holds[other ^ 1]:
                end = first + self.lessons[lesson]
                place = first + 2
                while place < end and self.holds[self.lessons[place]]:
                    place += 1
                if place < end:
                    self.lessons[first + side] = self.lessons[place]
                    self.lessons[place] = fact
                else:
                    self.new_reason()
                    for place in range(first, end):
                        if self.lessons[place] != other:
                            self.because(self.lessons[place])
                    alive = self.conclude(other ^ 1)
            self._wait(lesson, side)
            lesson = following
        return alive

    def _wait(self, lesson: int, side: int) -> None:
        fact = self.lessons[lesson + FACTS + side]
        self.lessons[lesson + LINKS + side] = self.waiting[fact]
        self.waiting[fact] = lesson

    def learn(self, lasting: bool) -> bool:
        """Backs out of a dead end with a new fact in hand. False if no guess was to blame."""
        depth = 0
        for place in range(self.reason + 1, self.reasons_end):
            depth = max(depth, self.depth_of[self.reasons[place] >> 1])
        if not depth:
            return False
        self.dead_ends += 1
        length = self._trace(depth)
        spread = depth = 0
        for place in range(1, length):
            fact = self.draft[place]
            met = self.depth_of[fact >> 1]
            spread += self.depth_met[met] != self.dead_ends
            self.depth_met[met] = self.dead_ends
            if met > depth:
                depth = met
                self.draft[place] = self.draft[1]
                self.draft[1] = fact
        if length > 1:
            self._store(length, 0 if lasting else spread)
        self.retreat(depth)
        self.new_reason()
        for place in range(1, length):
            self.because(self.draft[place])
        self._age_blame()
        return self.conclude(self.draft[0] ^ 1)

    def _trace(self, depth: int) -> int:
        """Drafts a lesson whose first fact alone is from `depth`, and gives its length."""
        length = 1
        pending = 0
        reason = self.reason
        at = self.settled
        while True:
            for place in range(reason + 1, reason + 1 + self.reasons[reason]):
                claim = self.reasons[place] >> 1
                if self.traced[claim] != self.dead_ends:
                    self.traced[claim] = self.dead_ends
                    self.blame[claim] += self.blame_unit
                    if self.depth_of[claim] == depth:
                        pending += 1
                    else:
                        self.draft[length] = self.reasons[place]
                        length += 1
            at -= 1
            while self.traced[self.facts[at] >> 1] != self.dead_ends:
                at -= 1
            pending -= 1
            if not pending:
                break
            reason = self.reason_of[self.facts[at] >> 1]
        self.draft[0] = self.facts[at]
        kept = 1
        for place in range(1, length):
            if not self._is_implied(self.draft[place] >> 1, MAX_HOPS):
                self.draft[kept] = self.draft[place]
                kept += 1
        return kept

    def _is_implied(self, claim: int, hops: int) -> bool:
        """Whether the facts traced already account for this one."""
        reason = self.reason_of[claim]
        if reason < 0 or not hops:
            return False
        for place in range(reason + 1, reason + 1 + self.reasons[reason]):
            cause = self.reasons[place] >> 1
            if self.traced[cause] != self.dead_ends:
                if self.traced[cause] == -self.dead_ends or not self._is_implied(cause, hops - 1):
                    self.traced[cause] = -self.dead_ends
                    return False
                self.traced[cause] = self.dead_ends
        return True

    def _age_blame(self) -> None:
        """Makes recent dead ends weigh more than old ones."""
        self.blame_unit += self.blame_unit >> 4
        if self.blame_unit > MAX_BLAME_UNIT:
            self.blame_unit >>= 14
            for claim in range(self.claims):
                self.blame[claim] >>= 14

    def _store(self, length: int, spread: int) -> None:
        lesson = self.lessons_end
        self.lessons_end += FACTS + length
        if self.lessons_end > len(self.lessons):
            longer = zeros(2 * self.lessons_end)
            longer[: len(self.lessons)] = self.lessons
            self.lessons = longer
        self.lessons[lesson] = length
        self.lessons[lesson + SPREAD] = spread
        for place in range(length):
            self.lessons[lesson + FACTS + place] = self.draft[place]
        self._wait(lesson, 0)
        self._wait(lesson, 1)

    def forget(self) -> None:
        """Drops the older lessons, but for those of small spread."""
        for place in range(2 * self.claims):
            self.waiting[place] = 0
        end = self.lessons_end
        lesson = self.lessons_end = 1
        while lesson < end:
            length = self.lessons[lesson]
            spread = self.lessons[lesson + SPREAD]
            if spread <= 3 or (lesson > end // 2 and spread <= 8):
                for place in range(length):
                    self.draft[place] = self.lessons[lesson + FACTS + place]
                self._store(length, spread)
            lesson += FACTS + length
