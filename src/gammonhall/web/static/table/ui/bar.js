// The line under the board: whose turn it is, the turn circle, and the box for typed plays.

/** @import { Table } from "../main.js" */
import { checkerBadge, seatName } from "../../board/index.js";
import { announce } from "../../lib/announce.js";
import { assign, find, html } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { isSeated, rollerAfter, turnOrder } from "../view.js";
import { status, terms } from "../words/status.js";
import { rebuild, report, setText } from "./kit.js";

/** @param {Table} table */
export function mountBar(table) {
  const { session, playback, hand, tutor } = table;
  const bar = find("#bar"), headline = find("#headline"), hint = find("#hint"), ring = find("#circle");
  const form = find("#typed", HTMLFormElement), typed = find("#typed-play", HTMLInputElement);
  const line = find("#status");
  let troubled = false, fitted = "";

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = typed.value;
    if (text.trim()) report(hand.type(text).then(() => typed.value === text && form.reset()));
  });

  function renderCircle() {
    const { view } = session, order = turnOrder(view);
    const roller = playback.turn?.roller ?? rollerAfter(view, playback.count);
    const over = view.result !== null && playback.mode === "live";
    assign(ring, { hidden: order.length <= 2 || over || tutor.blunder !== null });
    rebuild(ring, [order, roller], () =>
      order.map((seat) =>
        html(
          "li",
          { "data-seat": seat, "aria-current": seat === roller && "step", title: seatName(seat) },
          checkerBadge(seat),
          html("span", { class: "sr-only" }, seatName(seat)),
        )
      ));
  }

  /** What is too long for a line each runs on in smaller type, so that the buttons stay where they are. */
  function fitStatus() {
    const key = `${line.clientWidth} ${line.textContent}`;
    if (key === fitted) return;
    fitted = key;
    assign(line, { "data-long": false });
    assign(line, { "data-long": [headline, hint].some((part) => part.scrollWidth > part.clientWidth) });
  }

  return () => {
    const { view } = session, words = status(table), trouble = words.tone === "trouble";
    setText(headline, words.headline);
    setText(hint, words.hint);
    assign(bar, { "data-tone": words.tone });
    if (trouble !== troubled) announce(trouble ? words.hint : say("You are connected again."));
    troubled = trouble;
    if (tutor.blunder && document.activeElement === typed) find('[data-action="rethink"]').focus();
    assign(form, { hidden: view.status !== "playing" || !isSeated(view) || tutor.blunder !== null });
    renderCircle();
    for (const list of document.querySelectorAll(".terms")) setText(list, terms(view).join(" · "));
    fitStatus();
  };
}
