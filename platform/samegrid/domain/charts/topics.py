"""Where live news of a chart is published."""


def chart_topic(chart_id: str) -> str:
    """Its results, and the answers to challenges on it."""
    return f"chart.{chart_id}"
