"""A picture of the best opening plays: for each roll, the seat's course as a line with the steps drawn on it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from gammonhall.analysis.model import Candidate
from gammonhall.devtools.strategy.study import plays_one_die
from gammonhall.rules import Dice, Rules

WIDTH, TOP, ROW = 880, 62, 30
TRACK_LEFT, TRACK_RIGHT = 86, 470
PLAY_LEFT, BAR_ZERO, BAR_REACH, NEXT_LEFT = 490, 660, 50, 760

_SPOTS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_STYLE = """
text { font: 12px system-ui, sans-serif; fill: #2b2118 }
.faint { font-size: 10px; fill: #665644 }
.middle { text-anchor: middle }
.step { fill: none; stroke: #1f5f63; stroke-width: 1.6 }
.landing { fill: #1f5f63 }
.count { font-size: 9px; font-weight: 700; fill: #fff }
"""


def short(play: str) -> str:
    """With repeated steps counted, as backgammon players write them: 13/7(2)."""
    return " ".join(step + f"({times})" * (times > 1) for step, times in Counter(play.split()).items())


def opening_picture(rules: Rules[Any], position: Any, plays: Mapping[Dice, list[Candidate]]) -> str:
    seat = rules.roller(position)
    (source,) = rules.sources(position, seat)
    numbered = sorted(filter(str.isdecimal, rules.course(seat)), key=int)
    ahead = {rules.distance(seat, source, place): place for place in numbered}
    places = {pips: place for pips, place in ahead.items() if pips >= 0}
    across = {place: TRACK_LEFT + (TRACK_RIGHT - TRACK_LEFT) * pips / max(places) for pips, place in places.items()}
    height = TOP + ROW * len(plays)
    widest = max(abs(ranked[0].equity) for ranked in plays.values())
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="10" fill="#fffcf6" stroke="#ddd0ba"/>']
    for other in rules.seats:
        for place in set(rules.sources(position, other)) & (across.keys() - {source}):
            colour = "#dcebe7" if rules.team_of(other) == rules.team_of(seat) else "#fbe2dc"
            parts.append(
                f'<rect x="{across[place] - 7:.0f}" y="24" width="14" height="{height - 32}" fill="{colour}"/>'
            )
            parts.append(_text(across[place], 19, other.title(), "faint middle"))
    parts += [_text(x, 36, place, "faint middle") for place, x in across.items()]
    headings = {14: "Roll", PLAY_LEFT: "Best play", BAR_ZERO - 14: "Equity", NEXT_LEFT: "Next best loses"}
    parts += [_text(x, 36, heading, "faint") for x, heading in headings.items()]
    for row, (dice, ranked) in enumerate(plays.items()):
        y = TOP + ROW * row + 8
        parts += _dice(rules.moves(dice) if plays_one_die(rules) else dice, y)
        parts += [*_steps(ranked[0].play, across, y), *_figures(ranked, widest, y)]
    body = "\n".join(parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">\n'
        f"<title>{seat.title()}’s best opening plays in {rules.title}</title>\n"
        f"<style>{_STYLE}</style>\n{body}\n</svg>\n"
    )


def _text(x: float, y: float, words: object, kind: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{kind}">{words}</text>'


def _dice(dice: tuple[int, ...], y: int) -> Iterator[str]:
    for index, face in enumerate(dice):
        x = 24 + 23 * index
        yield f'<rect x="{x - 10}" y="{y - 13}" width="20" height="20" rx="4" fill="#3e4c5e"/>'
        for spot in _SPOTS[face - 1]:
            yield f'<circle cx="{x + 5 * (spot % 3 - 1)}" cy="{y - 3 + 5 * (spot // 3 - 1)}" r="1.9" fill="#fff"/>'


def _steps(play: str, across: Mapping[str, float], y: int) -> Iterator[str]:
    yield f'<path d="M{TRACK_LEFT} {y}H{TRACK_RIGHT}" stroke="#ddd0ba"/>'
    yield from (f'<circle cx="{x:.0f}" cy="{y}" r="1.5" fill="#b3a592"/>' for x in across.values())
    landed: Counter[str] = Counter()
    for step in play.split():
        source, target = step.split("/")
        landed.update({source: -1, target: 1})
        left, right = across[source], across[target]
        rise = min(10 + (right - left) / 4, 34)
        yield f'<path class="step" d="M{left:.0f} {y}Q{(left + right) / 2:.0f} {y - rise:.0f} {right:.0f} {y}"/>'
    for place, checkers in (+landed).items():
        yield f'<circle class="landing" cx="{across[place]:.0f}" cy="{y}" r="6"/>'
        if checkers > 1:
            yield _text(across[place], y + 3, checkers, "count middle")


def _figures(ranked: list[Candidate], widest: float, y: int) -> Iterator[str]:
    best = ranked[0]
    length = BAR_REACH * abs(best.equity) / widest
    left, colour = (BAR_ZERO, "#7cc7c4") if best.equity > 0 else (BAR_ZERO - length, "#f0a79e")
    yield _text(PLAY_LEFT, y + 2, short(best.play))
    yield f'<rect x="{left:.1f}" y="{y - 8}" width="{length:.1f}" height="12" fill="{colour}"/>'
    yield _text(BAR_ZERO + BAR_REACH + 4, y + 2, f"{best.equity:+z.3f}".replace("-", "−"))
    if len(ranked) > 1:
        yield _text(NEXT_LEFT + 20, y + 2, f"{ranked[1].loss:.3f}")
