// Shows the player's news over whatever page is open.

/** @import { Child } from "../lib/dom.js" */
/** @import { News } from "../lib/news_line.js" */
import { showProblem } from "../home/problem.js";
import { find, html } from "../lib/dom.js";
import { signedOut } from "../lib/identity.js";
import { line, onNews } from "../lib/news.js";
import { withSeed } from "../lib/seed.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { stakesFacts } from "../pages/matches.js";
import { showRows } from "../pages/pager.js";
import { controlText } from "../table/clock.js";
// Imported here, so that it is listening before this module can mark a call to a seat as read.
import "../tournaments/call.js";
import { beckon, ring } from "./attention.js";

/** @typedef {[label: string, act: () => unknown, classes?: string]} Choice */

/** The answers to news that asks for one. @type {Record<string, (news: News) => Choice[]>} */
const QUESTIONS = {
  invitation: ({ table, seat }) => [
    [say("Accept"), () => sit(table, seat), "primary"],
    [say("Decline"), () => api("POST", `/api/tables/${table}/decline`, { what: "invitation" })],
  ],
  pair_invitation: ({ player }) => [
    [say("Accept"), () => location.assign(url("/lobby", { accept: player.id })), "primary"],
    [say("Decline"), () => api("DELETE", `/api/seek/invitations/${player.id}`)],
  ],
};
const URGENT = [...Object.keys(QUESTIONS), "game_started"];

const shelf = html("section", { id: "news", "aria-label": say("News for you"), "aria-live": "polite" });
let whySignedOut = "";

/** @param {string} table */
const goTo = (table) => location.assign(url(`/t/${table}`));

/** @param {string} table @param {string} seat */
async function sit(table, seat) {
  await withSeed((share) => api("POST", `/api/tables/${table}/join`, { seat, ...share }));
  goTo(table);
}

/** @param {News} news @returns {Choice[]} */
function choices(news) {
  const { type, id = "", table } = news;
  if (type in QUESTIONS) return QUESTIONS[type](news);
  if (type === "signed_out") {
    return [
      [say("Sign in"), () => location.assign(url("/sign-in")), "primary"],
      [say("Go on as a new guest"), () => signedOut.set(null)],
    ];
  }
  /** @type {Choice} */
  const read = [say("OK"), () => line.markRead(id)];
  if (news.club && location.pathname !== url(`/clubs/${news.club}`)) {
    return [[say("Go to the club"), () => location.assign(url(`/clubs/${news.club}`)), "primary"], read];
  }
  if (table && type !== "tournament") return [[say("Go to the table"), () => goTo(table), "primary"], read];
  const event = url(`/tournaments/${news.tournament}`);
  if (!news.tournament || location.pathname === event) return [read];
  return [[say("Go to the tournament"), () => location.assign(event), "primary"], read];
}

/** @param {News} news @returns {Child} */
function terms({ type, time_control, clock, rated, match_to, cube, doubles }) {
  const facts = [
    ...stakesFacts({ match_to, cube, doubles }),
    controlText(time_control ?? clock ?? null),
    rated ? say("Rated") : say("Casual"),
  ];
  return type in QUESTIONS && html("small", { class: "muted" }, facts.join(" · "));
}

/** @param {News} news */
function banner(news) {
  const problem = html("p", { class: "notice danger", role: "alert", hidden: true });
  const buttons = choices(news).map(([label, act, classes = ""]) => {
    const onclick = () => Promise.resolve().then(act).catch((error) => showProblem(problem, error));
    return html("button", { type: "button", class: `small ${classes}`, onclick }, label);
  });
  const words = html("p", { class: "said" }, news.text, terms(news));
  return html("div", { class: "banner card", "data-type": news.type }, words, html("div", {}, buttons), problem);
}

/** A table's page says for itself what has happened there, and a tournament's how it stands. @param {News} news */
function isHere({ type, id, table, tournament }) {
  if (table && location.pathname === url(`/t/${table}`)) return true;
  return type !== "seated" && id === `tournament:${tournament}` &&
    location.pathname === url(`/tournaments/${tournament}`);
}

function show() {
  const was = signedOut.get(), unread = [...line.unread.values()].filter(({ text }) => text).reverse();
  if (was) {
    const text = `${say("This device is no longer signed in as {name}.", { name: was.name })} ${whySignedOut}`;
    unread.unshift({ type: "signed_out", text });
  }
  showRows(shelf, unread.filter((news) => !isHere(news)), banner);
  beckon(unread[0]?.text ?? "");
  const seen = !document.hidden && unread.find((news) => isHere(news) && !(news.type in QUESTIONS));
  if (seen && seen.id) line.markRead(seen.id);
}

async function showSignedOut() {
  whySignedOut = "";
  show();
  const player = signedOut.get()?.id;
  const answer = player && await api("GET", "/api/me/signed-out", { player }).catch(() => null);
  if (!answer?.reason) return;
  whySignedOut = answer.reason;
  show();
}

find("main").before(shelf);
onNews("*", ({ type, id, table, at }) => {
  if (URGENT.includes(type)) ring(type in QUESTIONS ? `${id} ${at}` : table);
  if (id) show();
});
showSignedOut();
signedOut.watch(showSignedOut);
document.addEventListener("visibilitychange", show);
