import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../../src/gammonhall/web/static/table/net/outbox.js";

/** @param {{kept: string}} storage */
function outbox(storage = { kept: "null" }) {
  /** @type {any[]} */
  const sent = [];
  const shelf = {
    read: () => JSON.parse(storage.kept),
    write: (/** @type {unknown} */ commands) => void (storage.kept = JSON.stringify(commands)),
  };
  const box = new Outbox(shelf, (command) => sent.push(command), () => {});
  box.open();
  return { box, sent, storage };
}

test("commands leave one at a time, in order", async () => {
  const { box, sent } = outbox();
  const answer = box.add("chat", { text: "first" });
  box.add("chat", { text: "second" });
  assert.equal(sent.length, 1);
  box.answered(sent[0].command_id, null);
  assert.equal(await answer, null);
  assert.deepEqual(sent.map(({ text }) => text), ["first", "second"]);
});

test("an unanswered command is sent again under the same id, on a new socket and after a reload", () => {
  const { box, sent, storage } = outbox();
  box.add("play", { play: "13/7" });
  box.open();
  assert.deepEqual([sent[1], outbox(storage).sent[0]], [sent[0], sent[0]]);
});

test("a database outage is waited out, and a refusal is final", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { box, sent, storage } = outbox();
  const answer = box.add("play", { play: "13/7" }), refusal = { status: 422, detail: "Blocked." };
  box.answered(sent[0].command_id, { status: 503, detail: "Down." });
  mock.timers.tick(1000);
  mock.timers.reset();
  assert.deepEqual(sent[1], sent[0]);
  box.answered(sent[0].command_id, refusal);
  assert.deepEqual([await answer, sent.length, storage.kept], [refusal, 2, "[]"]);
});

test("of the suggestions that wait, only the newest is sent", () => {
  const { box, sent } = outbox();
  for (const play of ["13/7", "", "8/2"]) box.add("suggest", { play });
  box.answered(sent[0].command_id, null);
  box.answered(sent[1].command_id, null);
  assert.deepEqual(sent.map(({ play }) => play), ["13/7", "8/2"]);
});
