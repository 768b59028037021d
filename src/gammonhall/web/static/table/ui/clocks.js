// The clocks count from the moment that the server's figures arrived, so the device's own time plays no part.

/** @import { Table } from "../main.js" */
import { announce } from "../../lib/announce.js";
import { assign, find } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { sound } from "../alerts.js";
import { clockText, lowTime, secondsLeft } from "../clock.js";
import { prefs } from "../prefs.js";
import { myTeams } from "../view.js";
import { aboutTeam } from "../words/names.js";
import { setText } from "./kit.js";

/** @param {Table} table */
export function mountClocks({ session }) {
  const sides = [find("#near"), find("#far")];
  /** @type {Set<string>} */
  const warned = new Set();

  function render() {
    const { view, stamps, stoppedAt } = session;
    const elapsed = ((stoppedAt ?? performance.now()) - stamps.clocks) / 1000;
    for (const side of sides) {
      const clock = find(".clock", HTMLElement, side), team = side.dataset.team ?? "";
      assign(clock, { hidden: !view.time_control || !view.clocks });
      if (!view.time_control || !view.clocks) continue;
      const left = secondsLeft(view, team, elapsed), running = view.running?.team === team && stoppedAt === null;
      const low = left < lowTime(view.time_control);
      const whose = aboutTeam(
        view,
        team,
        say("Your clock:"),
        say("Your team's clock:"),
        (_, values) => say("Clock for {names}:", values),
      );
      setText(find(".sr-only", HTMLElement, clock), `${whose} `);
      setText(find(".time", HTMLElement, clock), clockText(left));
      assign(clock, { "data-running": running, "data-low": low });
      if (!low) warned.delete(team);
      else if (running && !warned.has(team) && myTeams(view).includes(team) && prefs.lowTime.get()) {
        warned.add(team);
        sound("low");
        announce(say("Time is low: {left}.", { left: clockText(left) }));
      }
    }
  }

  if (session.view.time_control) setInterval(render, 100);
  return render;
}
