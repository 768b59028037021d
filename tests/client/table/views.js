// Views as the server sends them, for Ada (Silver, White), Bo (Bronze, Black), Cy and Di.

/** @import { Seat, Turn, View } from "../../../src/gammonhall/web/static/table/view.js" */
import "../games/registered.js";
import { gameOf } from "../../../src/gammonhall/web/static/board/games.js";
import { teams } from "../../../src/gammonhall/web/static/board/seats.js";

export const TEAMS = "team-gammon", DUEL = "tourne-case";

/** @param {string} name */
export function person(name) {
  return { id: name.toLowerCase(), name, account: false, bot: false, deleted: false };
}

/**
 * A game on its first turn.
 * @param {string} variant @param {string} own the viewer's seats @param {Partial<View>} [changes]
 * @param {Record<string, Partial<Seat>>} [sitting]
 * @returns {View}
 */
export function viewOf(variant, own, changes = {}, sitting = {}) {
  const game = gameOf(variant), people = ["Ada", "Bo", "Cy", "Di"].map(person), mine = own.split(" ").filter(Boolean);
  const places = Object.entries(teams(variant, changes.doubles)).flatMap(([team, seats]) =>
    seats.map((seat) => [seat, team])
  );
  const seats = Object.fromEntries(places.map(([seat, team], at) => {
    const player = people[at], rest = { bot: null, cover: null, gone: false, reserved: null, vacated: null };
    return [seat, { team, name: player.name, player, host: at === 0, ...rest, ...sitting[seat] }];
  }));
  const mover = "to_move" in changes ? changes.to_move ?? "" : places[0][0], first = seats[mine[0]];
  const you = { id: first?.player?.id ?? null, seats: mine, team: first?.team ?? null, host: first?.host ?? false };
  return {
    ...{ id: "table", variant, rated: false, event: null, hints: false, time_control: null, status: "playing", seats },
    presence: Object.fromEntries(places.map(([seat]) => [seat, true])),
    you: { ...you, moving: mine.includes(mover), suggesting: false },
    ...{ start: game.openings[0], position: game.openings[0], set_up: false, opening_rolls: [], turns: [] },
    ...{ turn: 1, dice: [6, 4], roller: mover, to_move: mover, notice: null, foregone: false, takebacks: 0 },
    ...{ clocks: null, running: null, result: null, ending: null, forfeit: null, chat: [], sketches: [] },
    ...{ suggestion: null, resignation: null, dropped_resignation: null, bots_wait: false, takeback: null },
    ...{ offers: { cover: {}, abandon: null, abort: null }, rematch: null, pause: null, next: null, steps: null },
    ...{ with_cube: false, cube: null, race: false, playout: null, playout_request: null, concession: null },
    ...{ doubles: false, against_bots: false, hint_asked: false, declined_concession: null, acceptance: null },
    ...{ autoplay: [], pace: "normal", earlier_games: [], next_game: null },
    series: { game: 1, match_to: null, score: {}, match_over: false },
    ...changes,
  };
}

/**
 * @param {string | null} winner @param {number} points @param {string} reason
 * @param {Partial<NonNullable<View["ending"]>>} [ending]
 * @returns {Partial<View>}
 */
export function ended(winner, points, reason, ending = {}) {
  return {
    ...{ status: "finished", result: { winner, points, reason }, to_move: null, roller: null, dice: null },
    ending: { cause: null, by: null, seat: null, why: null, ...ending },
  };
}

/** Each is a seat and its play; what begins with "No move" is a lost turn. @param {[string, string][]} plays @returns {Turn[]} */
export function turnsOf(...plays) {
  return plays.map(([seat, play], at) => ({
    ...{ turn: at + 1, roller: seat, mover: seat, dice: [6, 5], position: `after ${at + 1}` },
    ...play.startsWith("No move") ? { play: "pass", blocked: play } : { play },
  }));
}

/** The page's parts as the status line reads them. @param {View} view @returns {any} */
export function tableOf(view, { playback = {}, hand = {}, session = {} } = {}) {
  return {
    session: { view, link: "online", stalledAt: null, hasNetwork: true, pending: () => [], ...session },
    playback: { mode: "live", count: view.turns.length, ...playback },
    hand,
    tutor: { holding: false, blunder: null },
  };
}
