// The menu's fields, each named after its setting, and the switches for the bots: their pace, and a partner's wait.

/** @import { Setting } from "../../lib/settings.js" */
/** @import { Table } from "../main.js" */
import { boardSettings } from "../../board/index.js";
import { tutorOffer } from "../../home/levels.js";
import { assign, find } from "../../lib/dom.js";
import { prefs, usualPace } from "../prefs.js";
import { hasOtherPeople, isSeated, myTeams, partnerSeat, playedByBot } from "../view.js";
import { report } from "./kit.js";

/** @param {Table} table */
export function mountSettings({ session, refresh }) {
  for (const field of find("#settings").querySelectorAll("input")) {
    const setting = /** @type {Record<string, Setting<any>>} */ (prefs)[field.name], isRadio = field.type === "radio";
    const show = () => {
      field.checked = isRadio ? setting.get() === field.value : setting.get();
      refresh();
    };
    field.addEventListener("change", () => setting.set(isRadio ? field.value : field.checked));
    setting.watch(show);
    show();
  }

  prefs.tutor.watch(() => tutorOffer.set("answered"));
  find("#settings").append(...boardSettings());

  const paces = [...find("#pace").querySelectorAll("input")];
  for (const field of paces) {
    field.addEventListener("change", () => {
      usualPace.set(field.value);
      report(session.send("pace", { pace: field.value }));
    });
  }
  /** @param {Table["session"]["view"]} view */
  const hasPace = (view) =>
    isSeated(view) && !view.result &&
    (view.autoplay.length > 0 || Object.keys(view.seats).some((seat) => playedByBot(view, seat)));
  const first = session.view;
  if (hasPace(first) && !hasOtherPeople(first) && first.pace === "normal" && usualPace.get() !== "normal") {
    report(session.send("pace", { pace: usualPace.get() }));
  }

  for (const dialog of document.querySelectorAll("dialog")) {
    // A click on the backdrop counts as one on the dialog itself, outside its box.
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    });
  }

  const wait = find("#bot-waits input", HTMLInputElement);
  wait.addEventListener("change", () => report(session.send("wait", { on: wait.checked })));

  return () => {
    const { view } = session;
    assign(find("#notifications"), { hidden: !view.time_control?.days || !isSeated(view) });
    assign(find("#turning"), { hidden: myTeams(view).length < 2 });
    assign(find("#bot-waits"), { hidden: view.status !== "playing" || !playedByBot(view, partnerSeat(view)) });
    assign(find("#hints-on"), { hidden: !view.hints || !hasOtherPeople(view) });
    assign(find("#tutor"), { hidden: !view.against_bots || !isSeated(view) });
    assign(find("#rollAtOnce"), { hidden: !view.with_cube });
    assign(find("#pace"), { hidden: !hasPace(view) });
    for (const field of paces) field.checked = field.value === (session.pending("pace").at(-1)?.pace ?? view.pace);
    wait.checked = session.pending("wait").at(-1)?.on ?? view.bots_wait;
  };
}
