// What the buttons of notices, results and menus ask for. Most are the server's commands, sent as they are.

/** @import { Session } from "./net/session.js" */
import { find } from "../lib/dom.js";
import { withSeed } from "../lib/seed.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { report, setText } from "./ui/kit.js";
import { actingSeat } from "./view.js";
import { QUESTIONS } from "./words/questions.js";

function unreachable() {
  throw new Error(say("That part of the page could not be fetched. Reload the page, and try again."));
}

/** @param {Session} session */
export function mountOrders(session) {
  const dialog = find("#question", HTMLDialogElement);
  let asking = "";
  /** @type {Record<string, (body: Record<string, unknown>) => unknown>} */
  const special = {
    join: (body) => withSeed((share) => session.send("join", { ...body, ...share })),
    resign: () => session.send("resign", { seat: actingSeat(session.view) }),
    takeback: () => session.send("takeback", { takebacks: session.view.takebacks }),
    names: () => import("./ui/naming.js").then(({ openNaming }) => openNaming(session), unreachable),
    match: () => import("./ui/match.js").then(({ openMatch }) => openMatch(session.view), unreachable),
    invite: () => import("./ui/links.js").then(({ openInvitation }) => openInvitation(session.id), unreachable),
    device: () => import("./ui/links.js").then(({ openPrivateLink }) => openPrivateLink(session.id), unreachable),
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
    for (const [part, text] of Object.entries(question)) setText(find(`#question-${part}`), text);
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
