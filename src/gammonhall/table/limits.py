"""The table's stated times, in seconds, and sizes. docs/limits.md lists them for players and operators."""

DAY = 24 * 60 * 60

GRACE_PER_TURN = 0.8
"""How long a page shows each turn just played, before the next person's clock starts (T1)."""
MAX_GRACE = 3.0
MAX_LAG_REFUND = 1.0
MAX_CLOCK = 30 * DAY
MAX_DAYS_PER_TURN = 14
MAX_PAUSE = 30 * DAY

PRESENT_AFTER_ACTING = 60.0
"""G14: a partner without a connection still has a say for this long after their last command."""
COME_BACK_WITHIN = 10.0
"""A page that closed less than this long ago may only be reloading."""
COVER_AFTER = 30.0
COVER_BEFORE_FLAG = 20.0
ABANDON_AFTER = 120.0
ABORT_AFTER = 45.0
ABORT_CONNECTED_AFTER = 300.0
BOT_WAITS = 30.0
"""The longest that a bot waits for a suggestion. No clock runs meanwhile, so it cannot be for ever."""
FAST_BOT_PAUSE = 0.4
NEXT_GAME_AFTER = 8.0
MAX_BREAK = 300.0
"""Between the games of a rated match or an event's, which the side that is behind could otherwise put off for good."""
IDLE_WAITING_ROOM = DAY
IDLE_GAME = 30 * DAY

MAX_NAME = 30
MAX_MESSAGE = 500
MAX_MESSAGES_PER_PLAYER = 1000
RECENT_MESSAGES = 100
MAX_MARKS = 24
MAX_TAKEBACKS = 50
LEFT_AFTER_TAKEBACK = 5.0
"""Taking increments back stops here, so that consenting to a takeback cannot bring a flag down."""
DOUBLE_CLICK = 1.0
BEST_BOT = 5
