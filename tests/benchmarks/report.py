"""Figures as a Markdown table, and as a plot of each one's ratio to its peer."""

from matplotlib.figure import Figure as Plot

_INK, _BAR = "#222222", "#1f7a5c"


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(figures):
    lines = ["| Work | Samegrid | Peer | Advantage | Target |", "|---|---|---|---|---|"]
    for figure in figures:
        ours = f"{_number(figure.ours)} {figure.unit}"
        has_peer = figure.peer is not None
        cells = [
            figure.work,
            f"{ours} ({figure.remark})" if figure.remark else ours,
            f"{_number(figure.peer)}, {figure.peer_name}" if has_peer else "",
            f"{figure.advantage:,.{2 if figure.advantage < 10 else 0}f}×" if has_peer else "",
            figure.target + {True: ": met", False: ": **missed**", None: ""}[figure.met],
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def plot(title, figures, path):
    compared = [figure for figure in figures if figure.peer is not None][::-1]
    drawing = Plot(figsize=(9, 0.9 + 0.46 * len(compared)), layout="constrained")
    axes = drawing.subplots()
    ratios = [figure.advantage for figure in compared]
    bars = axes.barh(
        range(len(compared)),
        [ratio - 1 for ratio in ratios],
        left=1,
        height=0.55,
        color=_BAR,
        tick_label=[f"{each.work}\nagainst {each.peer_name}".replace("`", "") for each in compared],
    )
    axes.bar_label(bars, [f"{_number(ratio)}×" for ratio in ratios], padding=4)
    axes.axvline(1, color=_INK, linewidth=0.8)
    least, most = min(1, *ratios), max(1, *ratios)
    room_for_labels = 1.1 * (most / least) ** 0.25
    axes.set(xscale="log", xlim=(least / room_for_labels, most * room_for_labels))
    axes.set_ylim(-0.6, len(compared) - 0.4)
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.xaxis.set_minor_formatter("")
    axes.tick_params(axis="y", length=0, labelsize=9)
    axes.spines[["top", "right", "left"]].set_visible(False)
    drawing.suptitle(f"{title}: speed as a multiple of the peer's", fontsize=11)
    drawing.savefig(path, dpi=110, metadata={"Software": None})
