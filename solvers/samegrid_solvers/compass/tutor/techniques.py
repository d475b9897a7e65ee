"""What the help says of each technique."""

from samegrid_solvers.compass.tutor.next_move import LADDER
from samegrid_solvers.hint import Technique

_DEDUCTIONS = {
    "just_enough": (
        "Just enough cells",
        "Count the cells that a region could still take in one direction. If its compass needs "
        "exactly that many more, it takes them all.",
    ),
    "zero": (
        "A zero",
        "A 0 closes a whole side of the board. With 0 to the north, a region has no cell in any "
        "row above its compass.",
    ),
    "count_met": (
        "A count is met",
        "Once a region has as many cells in a direction as its compass shows, every other cell on "
        "that side is closed to it.",
    ),
    "only_region": (
        "Only one region left",
        "Every cell belongs to some region. If all but one are ruled out for a cell, that one "
        "takes it.",
    ),
    "one_exit": (
        "One way out",
        "A region has to grow while it is short of a count or in several parts. If a part has "
        "only one open cell beside it, the region takes that cell.",
    ),
    "out_of_range": (
        "Out of range",
        "A region needs a cell in every row that it passes. So with 2 to the north it reaches at "
        "most two rows above its compass, and likewise in the other directions.",
    ),
    "walled_off": (
        "Walled off",
        "A region is in one piece. It cannot take a cell if every path there crosses another "
        "region, or a cell that is closed to it.",
    ),
    "too_far": (
        "Too far",
        "Count the cells that a path would add in one direction. If even the best path to a cell "
        "adds more than the compass allows, the region cannot take that cell.",
    ),
    "bottleneck": (
        "Bottleneck",
        "If every path to a loose part of a region, or to the cells that a count needs, goes "
        "through one gap, the region takes that gap.",
    ),
    "shared_cells": (
        "Cells that count twice",
        "A cell to the north-east adds to both north and east, so a small east count limits how "
        "many north cells can lie there. The rest must come from the other north cells. If there "
        "are only just enough, the region takes them all, and spends its whole east count in that "
        "corner.",
    ),
    "no_detour": (
        "No room for a detour",
        "Joining a loose part to its compass uses up some of a count. The region cannot take a "
        "cell that is too far from every such path to reach with what is left.",
    ),
    "rivals": (
        "Two regions, one space",
        "Add up what two regions still need on sides that overlap. If just that many cells are "
        "open to them there, they share them all, and no other region gets any.",
    ),
    "no_crossing": (
        "Regions cannot cross",
        "When a region has two cells on the edge of the board, the path between them splits the "
        "board in two, and each other region stays on its own side. The edge of a space that two "
        "regions are shut in works the same way.",
    ),
    "what_if": (
        "What if?",
        "Suppose that a region takes a cell, or goes without it, and follow the other techniques "
        "for a few steps. If that breaks a rule, the opposite is true.",
    ),
}

TECHNIQUES = (
    *(
        Technique(rung.name, _DEDUCTIONS[rung.name][0], rung.grade, _DEDUCTIONS[rung.name][1])
        for rung in LADDER
    ),
    Technique(
        "mistake",
        "A wrong cell",
        None,
        "A cell in the wrong region misleads every step after it, so a hint points it out first.",
    ),
    Technique(
        "search",
        "Trial and error",
        None,
        "Where no technique finds a step, the hint says so and gives a cell from the solution.",
    ),
)
