// What a tournament's page shows of its club and of next week.

/** @import { Player } from "../pages/types.js" */
import { html } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { button, rebuild, report } from "../table/ui/kit.js";
import { nextWeek } from "./weekly.js";

/**
 * @typedef {{id: string, status: string, starts_at: number | null, organisers: string[],
 *   standings: {players: string[], withdrawn: boolean}[], waiting: {player: string}[]}} Tournament
 */
/** @typedef {{id: string, name: string, season: number, regulars: Player[]}} Host */

/** @type {Promise<Host | null> | undefined} */
let asked;

/** Makes next week's, and goes to it. @param {Pick<Tournament, "id" | "starts_at">} tournament */
export async function sameAgain({ id, starts_at: at }) {
  const next = await api("POST", `/api/tournaments/${id}/again`, { starts_at: at && nextWeek(at, Date.now() / 1000) });
  location.assign(url(`/tournaments/${next.id}`));
}

/** @param {Tournament} tournament @param {Player[]} regulars */
function regularsToEnter({ id }, regulars) {
  /** @param {Player} player */
  const enter = (player) => report(api("POST", `/api/tournaments/${id}/regulars`, { players: [player.id] }));
  const buttons = regulars.map((player) =>
    button(say("Enter {name}", { name: player.name }), () => enter(player), "small")
  );
  return html("p", { class: "row" }, html("span", { class: "muted" }, say("Members without a device:")), buttons);
}

/** Call it with every view of the tournament. @param {Element} element @param {Tournament} tournament */
export async function showClub(element, tournament) {
  asked ??= api("GET", `/api/tournaments/${tournament.id}/club`).catch(() => (asked = undefined, null));
  const club = await asked, you = viewer.get(), over = tournament.status === "finished";
  const organises = you && (you.operator || tournament.organisers.includes(you.id));
  const entered = [
    ...tournament.standings.flatMap(({ players, withdrawn }) => withdrawn ? [] : players),
    ...tournament.waiting.map(({ player }) => player),
  ];
  const absent = club && organises && !over ? club.regulars.filter(({ id }) => !entered.includes(id)) : [];
  const again = organises && tournament.status !== "waiting";
  element.toggleAttribute("hidden", !club && !again);
  rebuild(element, [club, over, again, absent], () => [
    absent.length > 0 && regularsToEnter(tournament, absent),
    html(
      "div",
      { class: "row" },
      club && html(
        "a",
        { class: over ? "button primary" : "button", href: url(`/clubs/${club.id}`, { season: `${club.season}` }) },
        say("The season’s table of {club}", { club: club.name }),
      ),
      again && button(say("Same again next week"), () => report(sameAgain(tournament))),
    ),
  ]);
}
