"""What the help says of each technique."""

from samegrid_games.texts import Text
from samegrid_solvers.compass.tutor.next_move import LADDER
from samegrid_solvers.hint import Technique

_DEDUCTIONS = {
    "just_enough": (
        Text("Just enough cells"),
        Text(
            "Count the cells that a region could still take in one direction. If its compass needs "
            "exactly that many more, it takes them all."
        ),
    ),
    "zero": (
        Text("A zero"),
        Text(
            "A 0 closes a whole side of the board. With 0 to the north, a region has no cell in "
            "any row above its compass."
        ),
    ),
    "count_met": (
        Text("A count is met"),
        Text(
            "Once a region has as many cells in a direction as its compass shows, every other cell "
            "on that side is closed to it."
        ),
    ),
    "only_region": (
        Text("Only one region left"),
        Text(
            "Every cell belongs to some region. If all but one are ruled out for a cell, that one "
            "takes it."
        ),
    ),
    "one_exit": (
        Text("One way out"),
        Text(
            "A region has to grow while it is short of a count or in several parts. If a part has "
            "only one open cell beside it, the region takes that cell."
        ),
    ),
    "out_of_range": (
        Text("Out of range"),
        Text(
            "A region needs a cell in every row that it passes. So with 2 to the north it reaches "
            "at most two rows above its compass, and likewise in the other directions."
        ),
    ),
    "walled_off": (
        Text("Walled off"),
        Text(
            "A region is in one piece. It cannot take a cell if every path there crosses another "
            "region, or a cell that is closed to it."
        ),
    ),
    "too_far": (
        Text("Too far"),
        Text(
            "Count the cells that a path would add in one direction. If even the best path to a "
            "cell adds more than the compass allows, the region cannot take that cell."
        ),
    ),
    "bottleneck": (
        Text("technique::Bottleneck"),
        Text(
            "If every path to a loose part of a region, or to the cells that a count needs, goes "
            "through one gap, the region takes that gap."
        ),
    ),
    "shared_cells": (
        Text("Cells that count twice"),
        Text(
            "A cell to the north-east adds to both north and east, so a small east count limits "
            "how many north cells can lie there. The rest must come from the other north cells. If "
            "there are only just enough, the region takes them all, and spends its whole east "
            "count in that corner."
        ),
    ),
    "no_detour": (
        Text("No room for a detour"),
        Text(
            "Joining a loose part to its compass uses up some of a count. The region cannot take a "
            "cell that is too far from every such path to reach with what is left."
        ),
    ),
    "rivals": (
        Text("Two regions, one space"),
        Text(
            "Add up what two regions still need on sides that overlap. If just that many cells are "
            "open to them there, they share them all, and no other region gets any."
        ),
    ),
    "no_crossing": (
        Text("Regions cannot cross"),
        Text(
            "When a region has two cells on the edge of the board, the path between them splits "
            "the board in two, and each other region stays on its own side. The edge of a space "
            "that two regions are shut in works the same way."
        ),
    ),
    "what_if": (
        Text("What if?"),
        Text(
            "Suppose that a region takes a cell, or goes without it, and follow the other "
            "techniques for a few steps. If that breaks a rule, the opposite is true."
        ),
    ),
}

TECHNIQUES = (
    *(
        Technique(rung.name, _DEDUCTIONS[rung.name][0], rung.grade, _DEDUCTIONS[rung.name][1])
        for rung in LADDER
    ),
    Technique(
        "mistake",
        Text("A wrong cell"),
        None,
        Text(
            "A cell in the wrong region misleads every step after it, so a hint points it out "
            "first."
        ),
    ),
    Technique(
        "search",
        Text("Trial and error"),
        None,
        Text(
            "Where no technique finds a step, the hint says so and gives a cell from the solution."
        ),
    ),
)
