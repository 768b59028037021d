// What the buttons of notices, results and menus ask for. Most are the server's commands, sent as they are.

/** @import { Session } from "./net/session.js" */
import { find } from "../lib/dom.js";
import { withSeed } from "../lib/seed.js";
import { url } from "../lib/site.js";
import { prefs } from "./prefs.js";
import { button, rebuild, report, setText } from "./ui/kit.js";
import { openInvitation, openPrivateLink } from "./ui/links.js";
import { openMatch } from "./ui/match.js";
import { openNaming } from "./ui/naming.js";
import { actingSeat } from "./view.js";
import { QUESTIONS } from "./words/questions.js";

/** @param {Session} session */
export function mountOrders(session) {
  const dialog = find("#question", HTMLDialogElement);
  let asking = "";
  /** @type {Record<string, (body: Record<string, unknown>) => unknown>} */
  const special = {
    join: (body) => withSeed((share) => session.send("join", { ...body, ...share })),
    resign: (body) => session.send("resign", { ...body, seat: actingSeat(session.view) }),
    takeback: () => session.send("takeback", { takebacks: session.view.takebacks }),
    tutor: ({ on }) => prefs.tutor.set(Boolean(on)),
    names: () => openNaming(session),
    match: () => openMatch(session.view),
    invite: () => openInvitation(session.id),
    device: () => openPrivateLink(session.id),
    next: () => location.assign(url(`/t/${session.view.next}`)),
    event: () => location.assign(url(`/tournaments/${session.view.event}`)),
    "sign-in": () => location.assign(url("/sign-in", { next: `/t/${session.id}` })),
  };

  /** @param {string} order @param {Record<string, unknown>} body */
  function carryOut(order, body = {}) {
    report(Promise.resolve(special[order] ? special[order](body) : session.send(order, body)));
  }

  /** An open question follows the game, and goes when it no longer arises. */
  function render() {
    if (!dialog.open) return;
    const question = QUESTIONS[asking](session.view);
    if (!question) return dialog.close();
    const { others = [], ...words } = question;
    for (const [part, text] of Object.entries(words)) setText(find(`#question-${part}`), text);
    rebuild(find("#question-others"), others, () =>
      others.map(([label, order, body]) =>
        button(label, () => {
          dialog.close();
          carryOut(order, body);
        })
      ));
  }

  find("#question-yes").addEventListener("click", () => carryOut(asking));

  return {
    render,
    /** @param {string} order @param {Record<string, unknown>} [body] */
    give(order, body) {
      if (!QUESTIONS[order]?.(session.view)) return carryOut(order, body);
      asking = order;
      find("#question-yes").className = order === "playout" ? "primary" : "danger";
      dialog.showModal();
      render();
    },
  };
}
