/** The panel that shows whether a game's dice were the ones its seeds give. */

import { html } from "../lib/dom.js";
import { rememberedShares } from "../lib/seed.js";
import { url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { ownShare, suspectTag, unevenTag, verify } from "./fair.js";

const SHARE = {
  kept: say("The game used the hash that this browser was given beforehand, and the contribution that it sent."),
  broken: say("The game did not use the hash and the contribution that this browser noted when you sat down."),
  unknown: say("This browser has no note of sitting down at this game, so it cannot say when the hashes were given."),
};

/** @param {boolean | null} right null for what could not be checked @param {string} text */
function finding(right, text) {
  const [state, sign] = right === null ? ["open", "–"] : right ? ["right", "✓"] : ["wrong", "✗"];
  return html("li", { "data-state": state }, html("span", { "aria-hidden": "true" }, sign), html("span", {}, text));
}

/** @param {import("../review/types.js").Game} game @param {string} tag */
function damaged(game, tag) {
  const cause = game.seed_tags[tag]
    ? say("This copy cannot be verified: its {tag} tag seems to have been changed.", { tag })
    : say("This copy cannot be verified: it has no {tag} tag.", { tag });
  const remedy = say(
    "Download the record again from its table, once the game is over. The dice are in doubt only if that copy fails too.",
  );
  return [html("p", { id: "dice-verdict", class: "notice" }, html("strong", {}, cause), " ", remedy)];
}

/** @param {import("../review/types.js").Game} game */
export function diceCheck(game) {
  if (!game.seeds.length) {
    const tag = Object.values(game.seed_tags).some(Boolean) && unevenTag(game.seed_tags);
    if (tag) return damaged(game, tag);
    return [html("p", { class: "notice" }, say("This game carries no revealed seeds, so its dice cannot be checked."))];
  }
  const found = verify(game), { secrets, opening, rolls } = found;
  // A table's own seeds have passed through nobody's hands, so there a fault is the server's.
  const suspect = game.uploaded && suspectTag(found);
  if (suspect) return damaged(game, suspect);
  const share = ownShare(game.seeds, rememberedShares());
  const wrong = rolls.filter((roll) => !roll.right);
  const honest = secrets.every(Boolean);
  const sound = honest && opening !== false && !wrong.length && share !== "broken";
  const drawn = opening ? say("Who started is what the seeds give.") : say("Who started is not what the seeds give.");
  const undrawn = game.opening_given
    ? say("The opening was given by the match or the tournament, not drawn.")
    : say("The first position was set up, not drawn.");
  return [
    html(
      "p",
      { id: "dice-verdict", class: `notice ${sound ? "good" : "danger"}` },
      html(
        "strong",
        {},
        sound ? say("All {count} rolls verified.", { count: rolls.length }) : say("These dice do not pass the check."),
      ),
      " ",
      say("Your browser has just worked every roll out again from the seeds."),
    ),
    html(
      "ul",
      { class: "findings" },
      finding(
        honest,
        honest ? say("Every secret has its promised hash.") : say("A secret does not have its promised hash."),
      ),
      finding(share === "unknown" ? null : share === "kept", SHARE[share]),
      finding(opening, opening === null ? undrawn : drawn),
      finding(
        !wrong.length,
        say("{right} of {count} rolls are what the seeds give.", {
          right: rolls.length - wrong.length,
          count: rolls.length,
        }),
      ),
      wrong.slice(0, 5).map(({ turn, dice, derived }) =>
        finding(
          false,
          say("Turn {turn} has {dice}, but the seeds give {derived}.", {
            turn,
            dice: dice.join("-"),
            derived: derived.join("-"),
          }),
        )
      ),
    ),
    html(
      "details",
      {},
      html("summary", {}, say("The seeds")),
      game.seeds.map((seed) =>
        html(
          "dl",
          { class: "seed" },
          [[say("Hash"), seed.hash], [say("Contribution"), seed.contribution || say("none")], [
            say("Secret"),
            seed.secret,
          ]]
            .flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, html("code", {}, value))]),
        )
      ),
    ),
    html(
      "details",
      {},
      html("summary", {}, say("The rolls that they give")),
      html(
        "ol",
        { class: "derived" },
        rolls.map(({ derived, right }) => html("li", {}, derived.join("-"), right ? " ✓" : " ✗")),
      ),
    ),
    html("p", {}, html("a", { href: url("/dice#method") }, say("How this works, and what it does not prove"))),
  ];
}
