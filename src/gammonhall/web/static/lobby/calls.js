// What asks for the player's attention: their own seek, and others who are waiting.

/** @import { Lobby, Pool, Seek } from "../pages/types.js" */
/** @import { Line } from "./line.js" */
/** @import { Pairing } from "./pairing.js" */
import { pageTitle } from "../app/attention.js";
import { teams } from "../board/seats.js";
import { showRows } from "../pages/pager.js";
import { facts, termFacts } from "../pages/pieces.js";
import { announce } from "../lib/announce.js";
import { find, html } from "../lib/dom.js";
import { plural, say } from "../lib/words.js";
import { button, rebuild, setText } from "../table/ui/kit.js";
import { sameTerms } from "./terms.js";

/** A dot for each seat, filled for each player who is waiting. @param {Pool} pool */
function pips({ variant, doubles, waiting }) {
  return Object.values(teams(variant, doubles)).flat().map((_, at) => html("i", { "data-taken": at < waiting }));
}

/** @param {Seek} seek */
function seekWords({ partner, partner_ready, missing }) {
  if (partner && !partner_ready) return say("Waiting for {name} to accept", { name: partner.name });
  if (missing < 1) return say("Looking for a match");
  return plural("Waiting for one more player", "Waiting for {count} more players", missing);
}

/** @param {Seek} seek */
function botWords({ bots_accepted, rated }) {
  if (bots_accepted) return say("You have accepted bots. Waiting for the others to answer.");
  return rated ? say("Bots can take the empty seats, in a casual game.") : say("Bots can take the empty seats.");
}

/** Shows the words, and says them if they are new. @param {string} selector @param {string} words */
function tell(selector, words) {
  const element = find(selector);
  if (words && element.textContent !== words) announce(words);
  setText(element, words);
}

export class Calls {
  #pairing;

  /** @param {Line} line @param {Pairing} pairing */
  constructor(line, pairing) {
    this.#pairing = pairing;
    find("#stop-seeking").addEventListener("click", () => line.stop());
    find("#accept-bots").addEventListener("click", () => line.acceptBots());
  }

  /** @param {Lobby} lobby */
  show({ seek, pools }) {
    this.#showSeek(seek);
    const others = pools.filter((pool) => pool.waiting && !(seek && sameTerms(seek, pool)));
    find("#pools").hidden = !others.length;
    showRows(find("#pools ul"), others, (pool) => this.#pool(pool));
  }

  /** @param {Seek | null} seek */
  #showSeek(seek) {
    const words = seek ? seekWords(seek) : "";
    document.title = words ? [words, "Gammonhall"].join(" · ") : pageTitle;
    find("#seek").hidden = !seek;
    tell("#seek-words", words);
    tell("#bot-words", seek?.bots_offered ? botWords(seek) : "");
    if (!seek) return;
    // Who keeps whom apart is nobody else's business, so the reason is not given.
    const keptApart = (!seek.partner || seek.partner_ready) && seek.missing > Math.max(0, seek.needed - seek.waiting);
    find("#kept-apart").hidden = !keptApart;
    const ready = { ...seek, waiting: seek.needed - seek.missing };
    rebuild(find("#seek-terms"), termFacts(seek), () => facts(termFacts(seek)));
    rebuild(find("#seek-seats"), [seek.variant, seek.doubles, ready.waiting], () => pips(ready));
    find("#bot-offer").hidden = !seek.bots_offered;
    find("#accept-bots").hidden = seek.bots_accepted;
  }

  /** @param {Pool} pool */
  #pool(pool) {
    const { waiting } = pool, dots = html("span", { class: "pips", "aria-hidden": "true" }, pips(pool));
    return html(
      "li",
      {},
      html(
        "div",
        { class: "words" },
        html("strong", {}, say("{count} waiting", { count: waiting }), dots),
        facts(termFacts(pool)),
      ),
      button(say("Join"), () => this.#pairing.seek(pool, null), "primary"),
    );
  }
}
