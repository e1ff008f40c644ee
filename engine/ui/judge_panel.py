"""How far the coaches agree with the judge."""

from engine.adapting import Adapting
from engine.cohort.agreement import Agreement
from engine.conversation.skills import Quality
from engine.judge.trial import FEWEST_RULINGS
from engine.markup import table, tag
from engine.ui.display import put
from engine.ui.identity import services
from engine.ui.palette import quality_badge
from engine.ui.record_frame import figure

_VERDICTS = (Quality.HIT, Quality.NEUTRAL, Quality.MISS)


def show(agreement: Agreement) -> None:
    count, kappa = agreement.count, agreement.kappa
    gloss = "Agreement beyond chance: 1 is full, and 0 is none."
    if kappa is None:
        gloss = "Agreement beyond chance. It needs rulings on more than one kind of verdict."
    elif count < FEWEST_RULINGS:
        gloss += " So few rulings say little."
    value = "\u2013" if kappa is None else f"{kappa:.2f}".replace("-", "\u2212")
    figures = (
        figure(f"Kappa, on {count} ruling{'s' * (count != 1)}", value, gloss),
        figure("You agreed with", f"{agreement.agreed} of {count}", "On landed, neutral or hurt"),
        figure("Left to you", str(agreement.undecided), "The judge gave no verdict; not in kappa"),
    )
    put(tag("div.grid", figures))
    if count:
        headings = ("", *(["Coach: ", quality_badge(ruled)] for ruled in _VERDICTS))
        rows = (
            (
                ["Judge: ", quality_badge(judged)],
                *(str(agreement.pairs[judged, r]) for r in _VERDICTS),
            )
            for judged in _VERDICTS
        )
        put(table(headings, rows))
    adopted = Adapting(services().book.store).in_use()
    in_use = "The local judge is as it was shipped."
    if adopted:
        when = f"{adopted.at.astimezone():%d %b %Y}"
        in_use = f"The local judge was adapted on {when}, to {adopted.lessons} rulings."
    put(
        tag(
            "p.small.soft",
            "Only turns that a coach has agreed with or overruled are counted, so press Agree when "
            "the judge is right. The queue picks hard cases, which makes this lower than it would "
            "be over every turn.",
        ),
        tag(
            "p",
            f"{in_use} With {FEWEST_RULINGS} rulings or more, ",
            tag("code", "empathy adapt"),
            " tries teaching them to it.",
        ),
    )
