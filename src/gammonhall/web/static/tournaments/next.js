// The one line that tells the reader what happens next for them.

/** @import { Game, Tournament } from "./view.js" */
import { teams } from "../board/seats.js";
import { plural, say } from "../lib/words.js";
import { gameIn, isKnockedOut, roundInPlay, standingOf, takesEntries } from "./view.js";
import { called, coming, figure, names, progress } from "./words.js";

/** @typedef {[headline: string, detail: string]} Words */

/** @param {Tournament} tournament @param {string} reader @param {number} now @returns {Words} */
export function nextFor(tournament, reader, now) {
  const own = standingOf(tournament, reader), soon = coming(tournament, now);
  const game = gameIn(roundInPlay(tournament), reader), last = tournament.rounds.at(-1);
  if (tournament.status === "finished") return atTheEnd(tournament, reader);
  if (game && !game.result) return atTable(tournament, game, reader);
  const seeking = tournament.waiting.find(({ player }) => player === reader);
  if (seeking && takesEntries(tournament)) return withoutPartner(tournament, seeking.partner, soon);
  if (!own) {
    const open = takesEntries(tournament) && !tournament.organisers.includes(reader);
    if (!open) return [progress(tournament), soon];
    return last
      ? [say("It has begun, but you can still enter"), say("You would play from the next round.")]
      : [say("Enter the tournament"), soon];
  }
  if (own.withdrawn) {
    const why = takesEntries(tournament) ? say("Your points stay, and you can come back for the next round.") : soon;
    const latest = tournament.rounds.map((round) => gameIn(round, reader)).filter(Boolean).at(-1);
    const cause = missed(tournament, latest, reader) ? say("You did not come to the table in time.") : "";
    return [say("You are out of the tournament"), `${cause} ${why}`.trim()];
  }
  if (isKnockedOut(tournament, reader)) return [say("You have played your last game here"), soon];
  if (!last) {
    const partner = names(tournament, own.players.filter((player) => player !== reader));
    const headline = partner ? say("You are in, with {partner}", { partner }) : say("You are in");
    const how = tournament.clock?.days
      ? say("You need not wait here: your games will be on the front page.")
      : say("Keep this page open: it takes you to your seat.");
    return [headline, `${soon} ${how}`];
  }
  const played = gameIn(last, reader), round = tournament.round;
  const isBack = missed(tournament, played, reader) && round < tournament.planned_rounds;
  if (played && !isBack) return [outcome(tournament, played, reader), soon];
  if (last.byes.includes(reader)) return [say("You have a bye in round {round}: it counts as a win", { round }), soon];
  return round < tournament.planned_rounds
    ? [say("You are in, and play from round {round}", { round: round + 1 }), soon]
    : [say("You are in, but this is the last round"), soon];
}

/** @param {Tournament} tournament @param {Game} game @param {string} reader */
function sidesOf({ variant, doubles }, { seats }, reader) {
  const sides = Object.entries(teams(variant, doubles)).map(([team, own]) => ({
    team,
    players: own.map((seat) => seats[seat]),
  }));
  return sides[0].players.includes(reader) ? sides : sides.reverse();
}

/** @param {Tournament} tournament @param {Game | undefined} game @param {string} reader */
function missed(tournament, game, reader) {
  return game?.result?.how === "forfeit" && game.result.winner !== sidesOf(tournament, game, reader)[0].team;
}

/** @param {Tournament} tournament @param {Game} game @param {string} reader @returns {Words} */
function atTable(tournament, game, reader) {
  const [own, other] = sidesOf(tournament, game, reader), table = game.number;
  const partner = names(tournament, own.players.filter((player) => player !== reader));
  const values = { partner, opponents: names(tournament, other.players) };
  const company = partner ? say("With {partner}, against {opponents}.", values) : say("Against {opponents}.", values);
  return game.real_board
    ? [say("You play on a real board, at table {table}", { table }), `${company} ${say("Tell the organiser who won.")}`]
    : [say("You play at table {table}", { table }), company];
}

/** @param {Tournament} tournament @param {Game} game @param {string} reader */
function outcome(tournament, game, reader) {
  const { round } = tournament;
  if (game.result?.how === "void") return say("Your game in round {round} does not count", { round });
  if (!game.result?.winner) return say("You drew in round {round}", { round });
  return game.result.winner === sidesOf(tournament, game, reader)[0].team
    ? say("You won in round {round}", { round })
    : say("You lost in round {round}", { round });
}

/** @param {Tournament} tournament @param {string | null} partner @param {string} soon @returns {Words} */
function withoutPartner(tournament, partner, soon) {
  return partner
    ? [
      say("Waiting for {name} to accept", { name: called(tournament, partner) }),
      `${say("Until then you are in no pair, and do not play.")} ${soon}`,
    ]
    : [say("Choose a partner"), `${say("Or wait, and you are given one when the round starts.")} ${soon}`];
}

/** @param {Tournament} tournament @param {string} reader @returns {Words} */
function atTheEnd(tournament, reader) {
  const { standings, rounds } = tournament, own = standingOf(tournament, reader);
  if (!rounds.length) return [progress(tournament), say("No round was played.")];
  const winners = standings.filter(({ rank }) => rank === 1).flatMap(({ players }) => players);
  const won = plural("{names} wins", "{names} win", winners.length, { names: names(tournament, winners) });
  if (!own) return [progress(tournament), `${won}.`];
  const place = say("Your place: {rank} of {entrants}. Your points: {points}.", {
    rank: own.rank,
    entrants: standings.length,
    points: figure(own.points),
  });
  if (own.rank > 1) return [won, place];
  return [winners.length > own.players.length ? say("You share first place") : say("You win the tournament"), place];
}
