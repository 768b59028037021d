// A tournament's socket, and the server's time, by which its countdowns run.

/** @import { Tournament } from "./view.js" */
import { find } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { Connection, socketAddress } from "../table/net/connection.js";
import { setText } from "../table/ui/kit.js";

/** @type {Record<string, string>} */
const TROUBLE = {
  offline: say("The tournament is out of reach. Reconnecting…"),
  blocked: say(
    "The site answers, but its live connection (WebSocket) is blocked. If you host it, your proxy must pass on the Upgrade header; otherwise try another network.",
  ),
  crowded: say("Too many of your pages are open. Close one, and this one will carry on."),
  gone: say("There is no such tournament."),
};

export class Line {
  #ahead = 0;
  #version = 0;
  #on;

  /**
   * @param {string} id
   * @param {{tournament(tournament: Tournament): void, boards?(boards: any[]): void}} on
   */
  constructor(id, on) {
    const address = socketAddress(`/api/tournaments/${id}/live`, on.boards && { boards: "true" });
    this.#on = on;
    this.connection = new Connection(() => new WebSocket(address), {
      message: ({ type, now, tournament, boards }) => {
        if (type !== "tournament") return;
        this.#ahead = now - performance.now() / 1000;
        if (tournament) this.take(tournament);
        if (boards) on.boards?.(boards);
      },
      link(link) {
        setText(find("#trouble"), TROUBLE[link] ?? "");
        find("#trouble").hidden = !TROUBLE[link];
      },
    });
    const wake = () => document.hidden || this.connection.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    this.connection.dial();
  }

  /** Unix time at the server. */
  now() {
    return performance.now() / 1000 + this.#ahead;
  }

  /** A request's answer can overtake the socket, or be overtaken by it. @param {Tournament} tournament */
  take(tournament) {
    if (tournament.version < this.#version) return;
    this.#version = tournament.version;
    this.#on.tournament(tournament);
  }
}
