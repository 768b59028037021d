// What an organiser can do.

/** @import { Page } from "./main.js" */
/** @import { Game } from "./view.js" */
import { gameOf } from "../board/games.js";
import { assign, fill, find, html } from "../lib/dom.js";
import { api } from "../lib/site.js";
import { say } from "../lib/words.js";
import { ask } from "../pages/forms.js";
import { button, report, setText } from "../table/ui/kit.js";
import { linkCard } from "../table/ui/links.js";
import { offer, scheduleOf, showSchedule } from "./form.js";
import { isIn, roundInPlay, standingOf, takesEntries } from "./view.js";
import { called, names, teamNames } from "./words.js";

const REAL_BOARD = "real_board";

/** @param {HTMLFormElement} form */
const valuesOf = (form) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

/** @param {Page} page */
export function mountOrganiser(page) {
  const path = `/api/tournaments/${page.tournament.id}`, start = find("#start", HTMLButtonElement);

  /** @param {string} title @param {string} explanation @param {string | null} [player] for a link that works once */
  async function showLink(title, explanation, player) {
    const link =
      await (player === undefined ? api("GET", `${path}/invitation`) : api("POST", `${path}/link`, { player }));
    setText(find("#link-title"), title);
    fill(find("#link-body"), html("p", {}, explanation), linkCard(link));
    find("#link", HTMLDialogElement).showModal();
  }

  function invite() {
    const { tournament } = page;
    report(showLink(tournament.name, takesEntries(tournament) ? say("Scan to enter") : say("Scan to follow")));
  }

  function reschedule() {
    const form = find("#rescheduling form", HTMLFormElement);
    showSchedule(form, page.tournament);
    // Only what was changed: the number of rounds may still be following the turnout.
    const before = scheduleOf(valuesOf(form));
    ask("rescheduling", (values) => {
      const changes = Object.entries(scheduleOf(values)).filter(([name, value]) => value !== before[name]);
      return page.send("", Object.fromEntries(changes), "PATCH");
    });
  }

  /** @param {string[]} players an entrant's */
  function manage(players) {
    const { tournament } = page, dialog = find("#entrant", HTMLDialogElement);
    /** @type {(label: string, act: () => void, classes?: string) => Element} */
    const choice = (label, act, classes) => button(label, () => (dialog.close(), act()), classes);
    const choices = players.flatMap((player) => {
      const values = { name: called(tournament, player) };
      const explanation = say(
        "For a lost phone or a substitute. Whoever opens this link takes over the place, points and seat of {name}. It works once.",
        values,
      );
      const title = say("Give the place of {name} to another device", values);
      function remove() {
        setText(find("#removing-title"), say("Take {name} out of the tournament", values));
        ask("removing", (chosen) => page.send("remove", { player, bar: "bar" in chosen }));
      }
      return [
        standingOf(tournament, player) && choice(title, () => report(showLink(title, explanation, player))),
        isIn(tournament, player) && choice(say("Take {name} out of the tournament", values), remove, "danger"),
      ];
    });
    setText(find("#entrant-title"), names(tournament, players));
    fill(find("#entrant-body"), choices);
    dialog.showModal();
  }

  /** @param {number} round @param {Game} game */
  function enterResult(round, game) {
    const { tournament } = page, { result, number: table } = game, form = find("#scoring-game form", HTMLFormElement);
    const teams = Object.keys(gameOf(tournament.variant).teams);
    const outcomes = teams.map((
      team,
    ) => [team, say("A win for {names}", { names: teamNames(tournament, game, team) })]);
    if (tournament.format !== "knockout") outcomes.push(["draw", say("A draw")]);
    outcomes.push(["void", say("It does not count: no points for anybody")]);
    if (game.current && !Object.values(game.seats).includes(null)) {
      outcomes.push([REAL_BOARD, say("No result yet: they play on a real board")]);
    }
    const now = result && (result.winner ?? (result.how === "void" ? "void" : "draw"));
    const choices = outcomes.map(([value, label]) => {
      const radio = html("input", { type: "radio", name: "winner", value, required: true, checked: value === now });
      return html("label", { class: "choice" }, radio, label);
    });
    setText(find("#scoring-game-title"), say("Round {round}, table {table}", { round, table }));
    fill(find("#outcomes"), choices);
    find("#still-playing").hidden = !game.current;
    find("[name=points]", HTMLInputElement, form).value = String(result?.points || 1);
    form.oninput = () => offer(form, { points: teams.includes(valuesOf(form).winner) });
    offer(form, { points: result?.winner });
    ask(
      "scoring-game",
      ({ winner, points = "0" }) =>
        winner === REAL_BOARD
          ? page.send("real-board", { round, table })
          : page.send("result", { round, table, winner, points: Number(points) }),
    );
  }

  const clicks = {
    "#start"() {
      start.disabled = true;
      report(page.send("start").finally(() => start.disabled = false));
    },
    "#invite": invite,
    "#share": invite,
    "#add": () => ask("adding", ({ name, partner }) => page.send("add", { names: [name, partner].filter(Boolean) })),
    "#reschedule": reschedule,
    "#co-organiser"() {
      const explanation = say("Whoever opens this link can do all that you can, on their own device. It works once.");
      report(showLink(say("Add an organiser"), explanation, null));
    },
    "#finish": () => ask("finishing", () => page.send("finish")),
  };
  for (const [selector, act] of Object.entries(clicks)) find(selector).addEventListener("click", act);

  function render() {
    const { tournament, organising } = page, over = tournament.status === "finished";
    find("#organiser").hidden = !organising;
    for (const tool of document.querySelectorAll("[data-unfinished]")) assign(tool, { hidden: over });
    find("#add").hidden = !takesEntries(tournament);
    start.hidden = over || Boolean(roundInPlay(tournament));
    setText(start, say("Start round {round} now", { round: tournament.round + 1 }));
  }

  return { render, manage, enterResult };
}
