// What the pages say of a tournament to anybody: its terms, its progress, its results and its log.

/** @import { Game, LogLine, Outline, Tournament } from "./view.js" */
import { gameOf } from "../board/games.js";
import { teams } from "../board/seats.js";
import { listed, locale, plural, say } from "../lib/words.js";
import { stakesFacts } from "../pages/matches.js";
import { markedName } from "../pages/names.js";
import { clockText, controlText } from "../table/clock.js";
import { roundInPlay } from "./view.js";

const FORMATS = { mixer: say("Mixer"), swiss: say("Swiss"), knockout: say("Knockout") };
const COUNTED_DOWN = 3600;

/** @param {Tournament} tournament @param {string | null} player null is a bot */
export function called({ players, bot_level }, player) {
  if (player === null) return say("Bot {bot}", { bot: bot_level });
  return markedName(players[player] ?? { deleted: true });
}

/** @param {Tournament} tournament @param {(string | null)[]} players */
export function names(tournament, players) {
  return listed(players.map((player) => called(tournament, player)));
}

/** @param {Tournament} tournament @param {Game} game @param {string} team */
export function teamNames(tournament, { seats }, team) {
  return names(tournament, teams(tournament.variant, tournament.doubles)[team].map((seat) => seats[seat]));
}

/** @param {number} number */
export function figure(number) {
  return number.toLocaleString(locale);
}

/** @param {Outline} tournament */
export function terms({ variant, format, clock, match_to, cube, doubles, rated }) {
  const facts = [
    gameOf(variant).title,
    FORMATS[format],
    controlText(clock),
    ...stakesFacts({ match_to, cube, doubles }),
  ];
  return rated ? [...facts, say("Rated")] : facts;
}

/** @param {Outline} tournament */
export function progress({ status, round, planned_rounds: rounds, entered }) {
  if (status === "playing") return say("Round {round} of {rounds}", { round, rounds });
  if (status === "finished") return say("The tournament is over");
  return entered ? plural("{count} player so far", "{count} players so far", entered) : say("Nobody has entered yet");
}

/** @param {number} at Unix time */
export function dateText(at) {
  return new Date(1000 * at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} seconds */
function countdown(seconds) {
  const whole = Math.ceil(seconds);
  return whole < 10 ? `0:0${whole}` : clockText(whole);
}

/** What everybody is waiting for. @param {Tournament} tournament @param {number} now */
export function coming(tournament, now) {
  const { status, next_round_at: at, round_ends_at: limit } = tournament, round = tournament.round + 1;
  const playing = roundInPlay(tournament)?.tables.filter(({ result }) => !result).length;
  if (status === "finished") return "";
  if (playing) {
    const games = plural("{count} game is in play.", "{count} games are in play.", playing);
    if (!limit) return games;
    const rest = limit > now ? say("Time left: {time}.", { time: countdown(limit - now) }) : say("Time is up.");
    return `${games} ${rest}`;
  }
  if (at === null) return say("The organiser starts round {round}.", { round });
  if (at <= now) return say("Round {round} starts as soon as enough players are in.", { round });
  return at - now > COUNTED_DOWN
    ? say("Round {round} starts on {date}.", { round, date: dateText(at) })
    : say("Round {round} starts in {time}.", { round, time: countdown(at - now) });
}

/** How a game stands, beside a line-up that marks its winners. @param {Game} game */
export function gameState({ result, real_board }) {
  if (!result) return real_board ? say("On a real board") : say("In play");
  if (result.how === "void") return say("Does not count");
  if (result.how === "forfeit") return say("Won by forfeit");
  if (!result.winner) return say("A draw");
  return plural("Won by {count} point", "Won by {count} points", result.points);
}

/** @param {Tournament} tournament @param {string[]} players */
export function byeWords(tournament, players) {
  return plural("{names} has a bye.", "{names} have a bye.", players.length, { names: names(tournament, players) });
}

/** @param {Tournament} tournament @param {LogLine} line */
export function logWords(tournament, { what, by, round, table, players }) {
  const values = { by: by ? called(tournament, by) : "", names: names(tournament, players) };
  const where = say("Round {round}, table {table}:", { round: round ?? 0, table: table ?? 0 });
  const outcome = players.length ? say("a win for {names}", values) : say("no winner");
  switch (what) {
    case "result":
      return `${where} ${say("{by} entered the result: {outcome}.", { ...values, outcome })}`;
    case "corrected":
      return `${where} ${say("{by} corrected the result: {outcome}.", { ...values, outcome })}`;
    case "real_board":
      return `${where} ${say("{by} moved the game to a real board.", values)}`;
    case "forfeit":
      return `${where} ${say("{names} did not come, and forfeited.", values)}`;
    case "removed":
      return say("{by} took {names} out of the tournament.", values);
    case "substituted": {
      const [before, after] = players.map((player) => called(tournament, player));
      return say("{after} took the place of {before}.", { before, after });
    }
    case "organiser":
      return say("{names} became an organiser.", values);
  }
  return by ? say("{by} ended the tournament.", values) : say("The tournament ended after a month without a round.");
}
