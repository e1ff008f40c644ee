"""A session's running points."""

from itertools import accumulate

from plotly.graph_objects import Figure, Scatter

from engine.coaching.debrief import explained
from engine.scoring.evaluation import Score
from engine.scoring.grade import grade_for
from engine.scoring.points import LineItem, Source, Status
from engine.ui.charts import hover_text
from engine.ui.palette import AMBER, GREEN, GREY, RED, TEAL, VIOLET
from engine.ui.record_frame import signed

_SHAPES = {Source.CHECK: "circle", Source.JUDGE: "diamond", Source.FAIR_PLAY: "triangle-down"}
_COLOURS = {Source.JUDGE: VIOLET, Source.FAIR_PLAY: RED}


def points_chart(score: Score) -> Figure:
    items = score.items
    places, totals = range(1, len(items) + 1), list(accumulate(item.points for item in items))
    line = Scatter(x=[0, *places], y=[0, *totals], mode="lines", line_color=GREY, hoverinfo="skip")
    colours = [_colour(score, item) for item in items]
    markers = Scatter(
        x=list(places),
        y=totals,
        mode="markers",
        marker={
            "symbol": [_symbol(item) for item in items],
            "color": colours,
            "size": 13,
            "opacity": [int(item.status is not Status.FAILED) for item in items],
            "line": {"width": 2, "color": colours},
        },
        text=[
            f"<b>{signed(item.points)}</b> {item.title}<br>{hover_text(explained(item))}"
            for item in items
        ],
        hovertemplate="%{text}<extra></extra>",
    )
    figure = Figure([line, markers]).update_layout(showlegend=False)
    for place, total, item, colour in zip(places, totals, items, colours, strict=True):
        if item.status is Status.FAILED:
            _dashed_ring(figure, place, total)
        pill = _pill(score, item)
        figure.add_annotation(
            x=place,
            y=total,
            text=pill or signed(item.points),
            showarrow=False,
            # Neighbouring pills are wider than the gap between them, so they alternate.
            yshift=-20 if pill and place % 2 == 0 else 20,
            font_size=12,
            bordercolor=colour if pill else None,
        )
    figure.update_xaxes(tickvals=list(places), ticktext=[_tick(item) for item in items])
    return figure.update_yaxes(title="Points so far")


def _pill(score: Score, item: LineItem) -> str | None:
    if item.source is not Source.CHECK:
        return None
    grade = next((graded.grade for graded in score.turn_grades if graded.turn is item.turn), None)
    return None if grade is None else f"[{grade_for(grade / 100).letter}] {grade:g}"


def _colour(score: Score, item: LineItem) -> str:
    if item.source is not Source.CHECK:
        return _COLOURS.get(item.source, TEAL)
    rules = score.session.scenario.scoring
    rapport = (item.turn or score.session).standing.rapport
    return (
        GREEN if rapport >= rules.health_green else AMBER if rapport >= rules.health_amber else RED
    )


def _symbol(item: LineItem) -> str:
    return _SHAPES.get(item.source, "square") + ("" if item.status is Status.VERIFIED else "-open")


def _tick(item: LineItem) -> str:
    if item.source is Source.CHECK:
        return f"Turn {item.turn.number}" if item.turn else "Last cue"
    return "Rapport" if item.source is Source.HEALTH else item.title.partition(":")[0]


def _dashed_ring(figure: Figure, place: int, total: int) -> None:
    figure.add_shape(
        type="circle",
        xsizemode="pixel",
        ysizemode="pixel",
        xanchor=place,
        yanchor=total,
        x0=-9,
        x1=9,
        y0=-9,
        y1=9,
        line={"dash": "3px,3px", "color": VIOLET, "width": 2},
    )
