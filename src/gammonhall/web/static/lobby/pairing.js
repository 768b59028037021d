// The grid of clocks, and the choices that go with it: game, stakes and partner.

/** @import { Lobby, Player, Terms } from "../pages/types.js" */
/** @import { Line } from "./line.js" */
import { teams } from "../board/seats.js";
import { ask } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { playerName } from "../pages/pieces.js";
import { find, html } from "../lib/dom.js";
import { Setting } from "../lib/settings.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { setText } from "../table/ui/kit.js";
import { sameTerms } from "./terms.js";

const lastGame = new Setting("lobby-game", "");
/** By player, so that a guest who signs up starts from an account's default. */
const lastStakes = new Setting("lobby-stakes", { of: "", rated: false });

/** @param {string} name @param {string} value */
function check(name, value) {
  for (const input of document.querySelectorAll("input")) {
    if (input.name === name && input.value === value) input.checked = true;
  }
}

/** @param {string} name */
const checked = (name) => find(`[name=${name}]:checked`, HTMLInputElement).value;
/** @param {string} variant */
const hasPartners = (variant) => Object.values(teams(variant))[0].length > 1;

export class Pairing {
  /** @type {Player | null} */
  #partner = null;
  /** @type {Pick<Lobby, "pools" | "seek">} */
  #lobby = { pools: [], seek: null };
  #tiles = [...find(".tiles").querySelectorAll("button")];
  #line;

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
    const { viewer } = line, stakes = lastStakes.get(), who = () => `${line.viewer?.id} ${line.viewer?.account}`;
    const rated = !viewer?.bot && (stakes.of === who() ? stakes.rated : viewer?.account);
    check("variant", lastGame.get());
    check("stakes", rated ? "rated" : "casual");
    find("#pairing").addEventListener("change", () => {
      lastGame.set(checked("variant"));
      lastStakes.set({ of: who(), rated: checked("stakes") === "rated" });
      this.#draw();
    });
    for (const tile of this.#tiles) {
      tile.addEventListener("click", () => {
        const terms = this.#termsOf(tile);
        if (tile.getAttribute("aria-pressed") === "true") line.stop();
        else this.seek(terms, hasPartners(terms.variant) ? this.#partner : null);
      });
    }
    this.#offerPartners();
    this.#draw();
  }

  /** Seeks, and sets the choices to match. @param {Terms} terms @param {Player | null} partner */
  seek(terms, partner) {
    check("variant", terms.variant);
    check("stakes", terms.rated ? "rated" : "casual");
    if (hasPartners(terms.variant)) this.#partner = partner;
    this.#line.seek(terms, partner);
    this.#draw();
  }

  /** @param {Player | null} partner */
  setPartner(partner) {
    this.#partner = partner;
    const games = [...find(".game-tabs").querySelectorAll("input")].map(({ value }) => value);
    if (!hasPartners(checked("variant"))) check("variant", games.find(hasPartners) ?? "");
    const { seek } = this.#lobby;
    if (seek && hasPartners(seek.variant)) this.#line.seek(seek, partner);
    this.#draw();
    find(partner ? "#drop-partner" : "#choose-partner").focus();
  }

  /** @param {Lobby} lobby */
  show(lobby) {
    this.#lobby = lobby;
    this.#draw();
  }

  #offerPartners() {
    const dialog = find("#partner-dialog", HTMLDialogElement);
    /** @param {Player} player */
    const choose = (player) => {
      dialog.close();
      this.setPartner(player);
    };
    /** @type {Pager<Player>} */
    const candidates = new Pager(
      "#candidates",
      "/api/lobby/online",
      (player) => html("li", {}, html("button", { type: "button", onclick: () => choose(player) }, playerName(player))),
      (player) => player.id !== this.#line.viewer?.id,
    );
    find("#choose-partner").addEventListener("click", () => {
      candidates.load();
      ask(dialog.id, async ({ name }) => {
        const player = await api("GET", "/api/players", { name: name.trim() });
        if (player.id === this.#line.viewer?.id) throw new Error(say("That is you. Choose somebody else."));
        choose(player);
      });
    });
    find("#drop-partner").addEventListener("click", () => this.setPartner(null));
  }

  /** @param {HTMLElement} tile @returns {Terms} */
  #termsOf(tile) {
    const clock = JSON.parse(tile.dataset.clock ?? "");
    return { variant: checked("variant"), clock, rated: checked("stakes") === "rated" };
  }

  #draw() {
    const { pools, seek } = this.#lobby, variant = checked("variant");
    const partner = hasPartners(variant) ? this.#partner : null;
    for (const tile of this.#tiles) {
      const terms = this.#termsOf(tile), waiting = pools.find((pool) => sameTerms(pool, terms))?.waiting;
      tile.setAttribute("aria-pressed", String(seek !== null && sameTerms(seek, terms)));
      setText(find(".waiting", HTMLElement, tile), waiting ? say("{count} waiting", { count: waiting }) : "");
    }
    const alone = hasPartners(variant) ? say("Teams are balanced by rating.") : say("One against one.");
    setText(find("#partner-words"), partner ? say("Your partner is {name}.", { name: partner.name }) : alone);
    find("#choose-partner").hidden = partner !== null || !hasPartners(variant);
    find("#drop-partner").hidden = partner === null;
    find("#set-up-link", HTMLAnchorElement).href = url("/", { variant, public: "true" });
  }
}
