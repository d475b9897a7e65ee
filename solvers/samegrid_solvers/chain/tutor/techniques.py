"""What the help says of each technique. None has a grade: Chain's charts are graded by rarity."""

from samegrid_games.texts import Text
from samegrid_solvers.hint import Technique

_LESSONS = {
    "loose_point": (
        Text("A point with one neighbour"),
        Text(
            "A chain that enters a point with only one neighbour cannot leave it again. So that "
            "point is one end of every solution, and a safe place to start."
        ),
    ),
    "good_start": (
        Text("A good start"),
        Text(
            "Corners and other hemmed-in points are the hardest to pass through, so they often "
            "make good ends. The hint names a start from which the fewest rods will do."
        ),
    ),
    "closing_rod": (
        Text("The closing rod"),
        Text(
            "A circuit ends with a rod back to the start. It must cover all that is left, and be "
            "one step longer or shorter than both the last rod and the first."
        ),
    ),
    "only_rod": (
        Text("The only rod that fits"),
        Text(
            "The next rod is one step longer or shorter than the last. Try both lengths in each "
            "direction: often only one has room."
        ),
    ),
    "safe_rod": (
        Text("The only safe rod"),
        Text(
            "Picture each rod that fits, and look at what it leaves. If all but one would cut "
            "points off, make too many dead ends or leave the chain stuck, lay that one."
        ),
    ),
    "best_rod": (
        Text("Looking ahead"),
        Text(
            "When several rods look safe, only trying them out tells them apart. The hint does "
            "that, and names a rod that leads to the shortest finish."
        ),
    ),
    "closed_early": (
        Text("Closed too early"),
        Text(
            "A closed chain takes no more rods, so close it only when that covers the whole board."
        ),
    ),
    "stuck": (
        Text("No length fits"),
        Text(
            "If neither a longer nor a shorter rod has room in any direction, the chain is stuck. "
            "Before you lay a rod, check that there is room for the next."
        ),
    ),
    "cut_off": (
        Text("Points cut off"),
        Text(
            "A chain cannot cross itself. Once it splits the free points into two groups, it can "
            "cover only one of them."
        ),
    ),
    "no_way_home": (
        Text("No way back to the start"),
        Text("A circuit has to come back to its start. Keep a way in free until the last rod."),
    ),
    "dead_ends": (
        Text("Dead ends"),
        Text(
            "A free point with only one way in has to be where the chain ends. So a chain can "
            "afford one such point, and a circuit none."
        ),
    ),
    "lengths": (
        Text("Lengths that do not add up"),
        Text(
            "The rods to come must cover exactly the points that are left. After a rod of length "
            "2, for instance, no run of rods covers just two points."
        ),
    ),
    "no_finish": (
        Text("No way to finish"),
        Text(
            "A chain can look healthy and still have no finish. The hint tries every way on, and "
            "says how few rods you need to take back."
        ),
    ),
    "search": (
        Text("Too many ways to try"),
        Text(
            "On a large, open board the hint may be unable to try every way on. It says so, and "
            "leads you back to a chain that it knows can be finished."
        ),
    ),
}

TECHNIQUES = tuple(Technique(name, title, None, text) for name, (title, text) in _LESSONS.items())
