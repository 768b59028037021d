// The list of tournaments, and the form that makes one.

import { gameOf } from "../board/games.js";
import { teams } from "../board/seats.js";
import { LEVELS } from "../home/levels.js";
import { fill, find, html } from "../lib/dom.js";
import { ensureGuest, viewer } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { offerDoubles } from "../pages/doubles.js";
import { onSubmit } from "../pages/forms.js";
import { Pager } from "../pages/pager.js";
import { report, setText } from "../table/ui/kit.js";
import { offer, scheduleOf } from "./form.js";
import { tournamentRow } from "./listing.js";

const USUAL_LEVEL = 3;

const form = find("#organise", HTMLFormElement);
const clubId = new URLSearchParams(location.search).get("club");
const club = clubId && `/api/clubs/${encodeURIComponent(clubId)}`;

function adapt() {
  const { variant, format, clock, fill } = /** @type {Record<string, string>} */ (Object.fromEntries(
    new FormData(form),
  ));
  const game = gameOf(variant), isSlow = "days" in JSON.parse(clock || "{}");
  const hasPartners = Object.values(teams(variant, offerDoubles(variant)))[0].length > 1;
  // Until the organiser has touched the box.
  find("[name=cube]", HTMLInputElement).defaultChecked = game.cube_is_usual;
  offer(form, {
    rounds: format !== "knockout",
    consolation: format === "knockout",
    cube: game.has_cube,
    fill: format === "mixer" && game.has_engine,
    bot_level: game.has_engine && (format === "mixer" ? fill !== "byes" : hasPartners),
    forfeit_seconds: !isSlow,
    round_seconds: game.has_engine && !isSlow,
  });
}

fill(
  find("[name=bot_level]"),
  LEVELS.map((label, at) => html("option", { value: at + 1, selected: at + 1 === USUAL_LEVEL }, label)),
);
form.addEventListener("input", adapt);
// The browser may bring back what was chosen before.
addEventListener("pageshow", adapt);
adapt();
if (club) {
  find("[name=name]").focus();
  report(
    api("GET", club).then(({ name }) => setText(find("#organise-title"), say("A new event of {club}", { club: name }))),
  );
}

onSubmit(form, async (values) => {
  await ensureGuest();
  const { id } = await api("POST", club ? `${club}/events` : "/api/tournaments", {
    ...scheduleOf(values),
    ...Object.fromEntries(
      ["rated", "cube", "doubles", "consolation", "bot_accounts"].map((name) => [name, name in values]),
    ),
    variant: values.variant,
    format: values.format,
    clock: JSON.parse(values.clock || "null"),
    match_to: Number(values.match_to) || null,
    fill: values.fill ?? "byes",
    bot_level: Number(values.bot_level) || USUAL_LEVEL,
  });
  location.assign(url(`/tournaments/${id}`));
});

new Pager("#listed", "/api/tournaments", tournamentRow).load();
await arrival.catch(() => {});
if (viewer.get()) {
  await new Pager("#own", "/api/me/tournaments", tournamentRow).load();
  find("#own-tournaments").hidden = !find("#own [data-empty]").hidden;
}
