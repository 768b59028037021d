import "../games/registered.js";
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { ownShare, suspectTag, unevenTag, verify } from "../../../src/gammonhall/web/static/dice/fair.js";
import { hex, hmac, sha256 } from "../../../src/gammonhall/web/static/dice/sha256.js";

/** @param {string} secret @param {string} contribution */
const seed = (secret, contribution) => ({
  secret,
  contribution,
  hash: createHash("sha256").update(secret).digest("hex"),
});

/** The example of docs/dice.md. */
const GAME = {
  variant: "team-gammon",
  start: "24x8/18x8/1x8/7x8 BGSP",
  set_up: false,
  turns: [[4, 1], [4, 2], [6, 2], [6, 1], [6, 2]].map((dice) => ({ dice })),
  seeds: [seed("ab".repeat(32), "c0ffee"), seed("cd".repeat(32), "")],
};

test("the hashes agree with the platform's at every length around a block's end", () => {
  for (let length = 0; length < 200; length++) {
    const message = Uint8Array.from({ length }, (_, at) => 131 * at + length), key = sha256(message);
    assert.equal(hex(key), createHash("sha256").update(message).digest("hex"));
    assert.equal(hex(hmac(key, message)), createHmac("sha256", key).update(message).digest("hex"));
  }
});

test("a game rolled from its seeds is verified", () => {
  const { secrets, opening, rolls } = verify(GAME);
  assert.deepEqual([secrets, opening, rolls.filter(({ right }) => right).length], [[true, true], true, 5]);
});

test("a changed roll, opening or secret is caught", () => {
  const { rolls } = verify({ ...GAME, turns: GAME.turns.with(1, GAME.turns[0]) });
  assert.deepEqual(rolls.filter(({ right }) => !right).map(({ turn }) => turn), [2]);
  assert.equal(verify({ ...GAME, start: "24x8/18x8/1x8/7x8 GSPB" }).opening, false);
  assert.deepEqual(verify({ ...GAME, seeds: GAME.seeds.with(1, { ...GAME.seeds[1], secret: "00" }) }).secrets, [
    true,
    false,
  ]);
});

test("a changed or lost tag is named, and a changed roll is blamed on none", () => {
  /** @param {object} change */
  const withSeed = (change) => ({ ...GAME, seeds: GAME.seeds.with(0, { ...GAME.seeds[0], ...change }) });
  const games = [
    withSeed({ hash: "00" }),
    withSeed({ contribution: "" }),
    withSeed({ secret: "00" }),
    { ...GAME, start: "24/18/1/7 SPBG" },
    { ...GAME, turns: GAME.turns.with(1, GAME.turns[0]) },
    GAME,
  ];
  assert.deepEqual(games.map(verify).map(suspectTag), [
    "DiceHashes",
    "DiceContributions",
    "DiceSecrets",
    "SetUp",
    null,
    null,
  ]);
  assert.equal(unevenTag({ DiceHashes: 2, DiceContributions: 1, DiceSecrets: 2 }), "DiceContributions");
  assert.equal(unevenTag({ DiceHashes: 2, DiceContributions: 0, DiceSecrets: 0 }), "DiceSecrets");
});

test("the browser's own share must turn up whole", () => {
  const { hash } = GAME.seeds[0];
  const refused = { seed_hash: hash, contribution: "decaf" }, sent = { seed_hash: hash, contribution: "c0ffee" };
  assert.equal(ownShare(GAME.seeds, [refused, sent]), "kept");
  assert.equal(ownShare(GAME.seeds, [refused]), "broken");
  assert.equal(ownShare(GAME.seeds, [{ ...sent, seed_hash: "another" }]), "broken");
  assert.equal(ownShare(GAME.seeds, [{ seed_hash: "another", contribution: "game" }]), "unknown");
});
