"""A second, deliberately naive implementation of the rules, which shares no code or representation with the first.

A Team Gammon point is a stack of letters from the bottom up, so that a pin is never marked: it is read off the stack.
"""

from itertools import permutations

TEAM = {"S": "SB", "B": "SB", "P": "PG", "G": "PG"}
START = {"S": 24, "B": 18, "P": 1, "G": 7}


def _pinned(stack):
    return len(stack) > 1 and stack[-1] not in TEAM[stack[0]]


def team_text(board, circle):
    def seat_text(seat):
        words = []
        for point in sorted(point for point, stack in board.items() if seat in stack):
            stack = board[point]
            suffix = "p" if _pinned(stack) and stack[0] == seat else f"x{stack.count(seat)}"
            words.append(f"{point}{suffix}".removesuffix("x1"))
        return ",".join(words) or "-"

    return "/".join(map(seat_text, "SBPG")) + " " + circle


def _team_steps(board, seat, die):
    def to_go(point):
        return point if seat in "SB" else 25 - point

    own = [point for point, stack in board.items() if seat in stack]
    for point in own:
        if _pinned(board[point]) and board[point][0] == seat:
            continue
        after = {**board, point: board[point].replace(seat, "", 1)}
        if die >= to_go(point):
            farthest = max(map(to_go, own))
            if farthest <= 6 and (die == to_go(point) or to_go(point) == farthest):
                yield after
            continue
        target = point - die if seat in "SB" else point + die
        stack = board.get(target, "")
        if not stack or stack[-1] in TEAM[seat] or (len(stack) == 1 and START[stack] != target):
            yield {**after, target: stack + seat}


def _team_series(board, seat, dice):
    yield 0, board
    for after in _team_steps(board, seat, dice[0]) if dice else ():
        for used, end in _team_series(after, seat, dice[1:]):
            yield used + 1, end


def team_results(board, circle, dice):
    seat = circle[0]
    if not any(seat in stack for stack in board.values()):
        seat = TEAM[seat].replace(seat, "")
    orders = [dice * 2] if dice[0] == dice[1] else list(permutations(dice))
    ends = [
        ((used, order[0] if used == 1 else 0), end)
        for order in orders
        for used, end in _team_series(board, seat, order)
    ]
    best = max(rank for rank, _ in ends)
    return {team_text(end, circle[1:] + circle[0]) for rank, end in ends if rank == best}


def random_team_board(rng):
    """Crowded into a random stretch of the board, so that pins, blocks and bearing off are all common."""
    board = {}
    for seat in rng.sample("SBPG", 4):
        home = range(1, 7) if seat in "SB" else range(19, 25)
        points = rng.choice([range(1, 25), range(1, 9), range(16, 25), home, home])
        for _ in range(rng.choice([0, 1, 1, 2, 3, 5, 8])):
            point = rng.choice(points)
            stack = board.get(point, "")
            if not stack or stack[-1] in TEAM[seat] or (len(stack) == 1 and START[stack] != point):
                board[point] = stack + seat
    return board


def tourne_text(rows, side):
    return "/".join(",".join("bar" if at < 0 else str(at) for at in sorted(row)) for row in rows) + " " + "WB"[side]


def _tourne_series(own, other, dice):
    yield 0, own, other
    for index, at in enumerate(own if dice else ()):
        start, rest = max(at, 0), own[:index] + own[index + 1 :]
        target = start + dice[0]
        in_the_way = any(point in rest for point in range(start + 1, min(target, 11) + 1))
        if target > 12 or in_the_way or (at >= 0 and -1 in own):
            continue
        hit = [-1 if point == target != 12 else point for point in other]
        for used, *end in _tourne_series([*rest, target], hit, dice[1:]):
            yield used + 1, *end


def tourne_results(rows, side, dice, lower_only):
    orders = [(min(dice),)] if lower_only or dice[0] == dice[1] else permutations(dice)
    ends = [end for order in orders for end in _tourne_series(rows[side], rows[1 - side], order)]
    most = max(used for used, _, _ in ends)
    return {tourne_text((other, own) if side else (own, other), 1 - side) for used, own, other in ends if used == most}


def random_tourne_rows(rng):
    free = rng.sample(range(1, 12), 6)
    return [[rng.choice([-1, 0, 12, *[free.pop()] * 4]) for _ in range(3)] for _ in range(2)]
