// The reader's own part: what happens next, entering, finding a partner, leaving, and using an organiser's link.

/** @import { Page } from "./main.js" */
import { assign, find, html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { ask, onSubmit } from "../pages/forms.js";
import { showRows } from "../pages/pager.js";
import { button, report, setText } from "../table/ui/kit.js";
import { contribute, join } from "./dice.js";
import { nextFor } from "./next.js";
import { isIn, standingOf, tableOf, takesEntries } from "./view.js";
import { called } from "./words.js";

/** @param {Page} page */
export function mountEntry(page) {
  const form = find("#entry", HTMLFormElement), name = find("input", HTMLInputElement, form);
  const submit = find("button", HTMLButtonElement, form);
  let contributedFor = "";

  /** It waits for a click, so that a chat app's preview cannot use the link up. */
  const code = () => location.hash.match(/^#([\w-]{16,})$/)?.[1];

  /** @param {string | null} [partner] */
  async function enter(partner) {
    page.line.take(await join(page.tournament.id, partner));
  }

  async function claim() {
    await page.send("claim", { code: code() });
    history.replaceState(null, "", location.pathname);
    render();
    const table = tableOf(page.tournament, page.reader);
    if (table) location.assign(url(`/t/${table}`));
  }

  function tell() {
    const [headline, detail] = code()
      ? [say("You have a link from the organiser"), say("It gives you a player's place, or makes you an organiser.")]
      : nextFor(page.tournament, page.reader, page.line.now());
    setText(find("#headline"), headline);
    setText(find("#detail"), detail);
  }

  function showForm() {
    const { tournament, reader, organising } = page, player = viewer.get(), own = standingOf(tournament, reader);
    form.hidden = !code() && (isIn(tournament, reader) || !takesEntries(tournament));
    // An account's name is fixed, and somebody who comes back is known already.
    name.disabled = find("label", HTMLElement, form).hidden = Boolean(player?.account || own);
    if (player && document.activeElement !== name) name.value ||= player.name;
    const entering = organising ? say("Play too") : say("Join");
    setText(submit, code() ? say("Use the link") : own ? say("Come back") : entering);
    const isAside = organising && !code();
    submit.classList.toggle("primary", !isAside);
    assign(form, { "data-aside": isAside });
  }

  function showPartners() {
    const { tournament, reader } = page, own = tournament.waiting.find(({ player }) => player === reader);
    const others = tournament.waiting.filter(({ player }) => player !== reader);
    // Whoever was asked may have entered with somebody else, or left, and the request must still be withdrawn.
    if (own?.partner && !others.some(({ player }) => player === own.partner)) {
      others.push({ player: own.partner, partner: null });
    }
    const rows = others.map(({ player, partner }) => ({
      player,
      name: called(tournament, player),
      asks: partner === reader,
      asked: player === own?.partner,
    })).filter(({ player, asked }) => asked || !tournament.no_device.includes(player));
    find("#partners").hidden = !own || !rows.length || !takesEntries(tournament);
    showRows(find("#partners"), rows.sort((one, other) => Number(other.asks) - Number(one.asks)), (row) => {
      const words = row.asks ? say("{name} would like you as a partner.", { name: row.name }) : row.name;
      const label = row.asked ? say("Withdraw") : row.asks ? say("Accept") : say("Ask");
      const act = button(label, () => report(enter(row.asked ? null : row.player)), row.asks ? "primary" : "");
      return html("li", {}, html("bdi", {}, words), act);
    });
  }

  function render() {
    const { tournament, reader } = page, table = tableOf(tournament, reader);
    tell();
    showForm();
    showPartners();
    assign(find("#to-table"), { hidden: !table, href: table && url(`/t/${table}`) });
    find("#leave").hidden = !isIn(tournament, reader) || tournament.status === "finished";
    const occasion = [reader, tournament.round, table].join();
    if (reader && !table && occasion !== contributedFor) contribute(tournament).catch(() => {});
    contributedFor = occasion;
  }

  function leavingWords() {
    const { tournament, reader } = page, own = standingOf(tournament, reader), begun = tournament.round > 0;
    return [
      tableOf(tournament, reader) && say("Your game goes on: finish it, or resign at its table."),
      begun && own && own.players.length > 1 && say("Your partner leaves with you."),
      !begun
        ? say("You can enter again later.")
        : takesEntries(tournament)
        ? say("Your points stay, and you can come back for the next round.")
        : say("You cannot come back."),
    ].filter(Boolean).join(" ");
  }

  onSubmit(form, async (values) => {
    await ensureGuest(values.name);
    await (code() ? claim() : enter());
  });
  find("#leave").addEventListener("click", () => {
    setText(find("#leaving-words"), leavingWords());
    ask("leaving", () => page.send("leave"));
  });
  addEventListener("hashchange", render);
  setInterval(tell, 250);
  return render;
}
