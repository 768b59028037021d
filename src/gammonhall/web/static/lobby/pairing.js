// The grid of clocks, and the choices that go with it: game, length, stakes and partner.

/** @import { Lobby, Player, Stakes, Terms } from "../pages/types.js" */
/** @import { Line } from "./line.js" */
import { pickPlayer } from "../app/picker.js";
import { gameOf } from "../board/games.js";
import { teams } from "../board/seats.js";
import { find } from "../lib/dom.js";
import { viewer } from "../lib/identity.js";
import { Setting } from "../lib/settings.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { offerCube } from "../pages/cube.js";
import { offerDoubles } from "../pages/doubles.js";
import { setText } from "../table/ui/kit.js";
import { sameTerms } from "./terms.js";

const lastGame = new Setting("lobby-game", "");
const lastLength = new Setting("lobby-length", /** @type {Stakes} */ ({}));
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
/** @param {Stakes & {variant: string}} terms */
const hasPartners = ({ variant, doubles }) => Object.values(teams(variant, doubles))[0].length > 1;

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
    const player = viewer.get(), stakes = lastStakes.get(), who = () => `${viewer.get()?.id} ${viewer.get()?.account}`;
    const rated = !player?.bot && (stakes.of === who() ? stakes.rated : player?.account);
    check("variant", lastGame.get());
    this.#choose(lastLength.get());
    check("stakes", rated ? "rated" : "casual");
    find("#pairing").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "variant") {
        const { match_to, doubles } = this.#length(), cube = gameOf(target.value).cube_is_usual;
        this.#choose({ match_to, cube, doubles: doubles || this.#partner !== null });
      }
      lastGame.set(checked("variant"));
      lastStakes.set({ of: who(), rated: checked("stakes") === "rated" });
      lastLength.set(this.#length());
      this.#draw();
    });
    for (const tile of this.#tiles) {
      tile.addEventListener("click", () => {
        const terms = this.#termsOf(tile);
        if (tile.getAttribute("aria-pressed") === "true") line.stop();
        else this.seek(terms, hasPartners(terms) ? this.#partner : null);
      });
    }
    find("#choose-partner").addEventListener("click", async () => {
      const partner = await pickPlayer(say("Choose a partner"));
      if (partner) this.setPartner(partner);
    });
    find("#drop-partner").addEventListener("click", () => this.setPartner(null));
    this.#draw();
  }

  /** Seeks, and sets the choices to match. @param {Terms} terms @param {Player | null} partner */
  seek(terms, partner) {
    check("variant", terms.variant);
    check("stakes", terms.rated ? "rated" : "casual");
    this.#choose(terms);
    if (hasPartners(terms)) this.#partner = partner;
    this.#line.seek(terms, partner);
    this.#draw();
  }

  /** @param {Player | null} partner */
  setPartner(partner) {
    this.#partner = partner;
    if (partner && !hasPartners(this.#game())) this.#choose({ ...this.#length(), doubles: true });
    const { seek } = this.#lobby;
    if (seek && hasPartners(seek)) this.#line.seek(seek, partner);
    this.#draw();
    find(partner ? "#drop-partner" : "#choose-partner").focus();
  }

  /** @param {Lobby} lobby */
  show(lobby) {
    this.#lobby = lobby;
    this.#draw();
  }

  /** @param {Stakes} stakes */
  #choose({ match_to, cube, doubles }) {
    const length = find("#length", HTMLSelectElement);
    length.value = String(match_to ?? "");
    if (!length.value) length.selectedIndex = 0;
    find("#cube input", HTMLInputElement).checked = Boolean(cube);
    find("#doubles input", HTMLInputElement).checked = Boolean(doubles);
  }

  /** @returns {Stakes} */
  #length() {
    const variant = checked("variant"), match_to = Number(find("#length", HTMLSelectElement).value) || null;
    return { match_to, cube: offerCube(variant), doubles: offerDoubles(variant) };
  }

  #game() {
    return { variant: checked("variant"), ...this.#length() };
  }

  /** @param {HTMLElement} tile @returns {Terms} */
  #termsOf(tile) {
    const clock = JSON.parse(tile.dataset.clock ?? "");
    return { ...this.#game(), clock, rated: checked("stakes") === "rated" };
  }

  #draw() {
    const { pools, seek } = this.#lobby, variant = checked("variant"), inPairs = hasPartners(this.#game());
    const partner = inPairs ? this.#partner : null;
    for (const tile of this.#tiles) {
      const terms = this.#termsOf(tile), waiting = pools.find((pool) => sameTerms(pool, terms))?.waiting;
      tile.setAttribute("aria-pressed", String(seek !== null && sameTerms(seek, terms)));
      setText(find(".waiting", HTMLElement, tile), waiting ? say("{count} waiting", { count: waiting }) : "");
    }
    const alone = inPairs ? say("Teams are balanced by rating.") : say("One against one.");
    setText(find("#partner-words"), partner ? say("Your partner is {name}.", { name: partner.name }) : alone);
    find("#choose-partner").hidden = partner !== null || !inPairs;
    find("#drop-partner").hidden = partner === null;
    find("#set-up-link", HTMLAnchorElement).href = url("/", { variant, public: "true" });
  }
}
