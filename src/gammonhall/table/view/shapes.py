"""The view's type. The code that builds a view is checked against it, and the OpenAPI schema is made from it."""

from collections.abc import Sequence
from typing import Literal, NotRequired

# Pydantic reads the standard library's TypedDict only from Python 3.12 on.
from typing_extensions import TypedDict

from gammonhall.rules.stakes_question import CubeDecision
from gammonhall.table.values import HowDropped, Pace, WhyCalledOff, WhyVacated


class PlayerView(TypedDict):
    id: str
    name: str
    account: bool
    bot: bool
    deleted: bool


class VacancyView(TypedDict):
    player: PlayerView
    why: WhyVacated


class SeatView(TypedDict):
    team: str
    name: str | None
    player: PlayerView | None
    bot: int | None
    host: bool
    cover: str | None
    gone: bool
    reserved: PlayerView | None
    vacated: VacancyView | None


class TimeControlView(TypedDict):
    initial: float
    increment: float
    days: int | None


class ResultView(TypedDict):
    winner: str | None
    points: int
    reason: str


class EndingView(TypedDict):
    cause: WhyCalledOff | None
    by: str | None
    seat: str | None
    why: NotRequired[str | None]


class SeriesView(TypedDict):
    game: int
    match_to: int | None
    score: dict[str, int]
    match_over: bool
    crawford: bool


class EarlierGameView(ResultView):
    id: str


class NextGameView(TypedDict):
    seconds: float | None
    held_by: list[str]


class CubeView(TypedDict):
    value: int
    owner: str | None
    decision: CubeDecision | None


class PlayoutView(TypedDict):
    seat: str | None
    agreed: bool


class ConcessionView(TypedDict):
    team: str
    points: int
    seat: NotRequired[str]


class SeedView(TypedDict):
    seat: str | None
    hash: str
    contribution: str | None
    secret: str | None


class SuggestedView(TypedDict):
    seat: str | None
    play: str
    complete: bool
    hint: bool


class SuggestionView(SuggestedView):
    turn: int


class TurnView(TypedDict):
    turn: int
    roller: str
    mover: str
    dice: Sequence[int]
    play: str
    position: str
    blocked: NotRequired[str]
    doubled_to: NotRequired[int]
    automatic: NotRequired[bool]
    suggested: NotRequired[SuggestedView]


class RunningView(TypedDict):
    team: str
    grace: float


class PauseView(TypedDict):
    seat: str
    agreed: bool


class TakebackView(TypedDict):
    seat: str
    turn: int
    waiting_for: list[str]


class RematchView(TypedDict):
    swap: bool
    bot: int | None
    agreed: list[str]


class YouView(TypedDict):
    id: str | None
    seats: Sequence[str]
    team: str | None
    host: bool
    moving: bool
    suggesting: bool


class MessageView(TypedDict):
    id: str
    channel: Literal["team", "table"]
    player: PlayerView
    seat: str | None
    text: str
    at: float


class SketchView(TypedDict):
    seat: str
    marks: list[list[str]]
    turn: int
    draft: str


class RequestView(TypedDict):
    seat: str


class ResignationView(RequestView):
    points: NotRequired[int]


class DroppedResignationView(RequestView):
    how: HowDropped


class OffersView(TypedDict):
    cover: dict[str, float]
    abandon: float | None
    abort: float | None


# Each of the following is a group of the view's own keys that change together.


class SetupKeys(TypedDict):
    id: str
    variant: str
    rated: bool
    public: bool
    event: str | None
    with_cube: bool
    doubles: bool
    set_up: bool
    time_control: TimeControlView | None


class SeatingKeys(TypedDict):
    seats: dict[str, SeatView]
    hints: bool
    against_bots: bool


class ResultKeys(TypedDict):
    status: Literal["waiting", "playing", "finished"]
    result: ResultView | None
    ending: EndingView | None
    series: SeriesView
    earlier_games: list[EarlierGameView]


class StageKeys(ResultKeys):
    start: str | None
    opening_rolls: Sequence[Sequence[int]]
    seeds: list[SeedView]
    forfeit: dict[str, int] | None


class BoardKeys(TypedDict):
    turn: int
    position: str
    dice: Sequence[int] | None
    roller: str | None
    to_move: str | None
    pips: dict[str, int]
    notice: str | None
    foregone: bool
    takebacks: int
    race: bool
    cube: CubeView | None


class ClockKeys(TypedDict):
    clocks: dict[str, float] | None
    running: RunningView | None


class RequestKeys(TypedDict):
    pause: PauseView | None
    takeback: TakebackView | None
    rematch: RematchView | None
    next: str | None
    next_game: NextGameView | None
    playout: PlayoutView | None
    concession: ConcessionView | None
    declined_concession: ConcessionView | None
    autoplay: list[str]
    pace: Pace


class Outline(SetupKeys, SeatingKeys, ResultKeys):
    """Enough for a line in a list of tables."""

    changed: float
    match_goes_on: bool


class View(SetupKeys, SeatingKeys, StageKeys, BoardKeys, ClockKeys, RequestKeys):
    """All that the caller may see of a table."""

    presence: dict[str, bool]
    turns: list[TurnView]
    you: YouView
    chat: list[MessageView]
    suggestion: SuggestionView | None
    sketches: list[SketchView]
    resignation: ResignationView | None
    dropped_resignation: DroppedResignationView | None
    acceptance: RequestView | None
    playout_request: RequestView | None
    bots_wait: bool
    hint_asked: bool
    offers: OffersView
