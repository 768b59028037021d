import assert from "node:assert/strict";
import { test } from "node:test";
import { NewsLine } from "../../../src/gammonhall/web/static/lib/news_line.js";

function connected() {
  /** @type {any} */
  let socket;
  const heard = /** @type {string[]} */ ([]), sent = /** @type {object[]} */ ([]);
  const open = () =>
    socket = {
      readyState: WebSocket.OPEN,
      close() {},
      send: (/** @type {string} */ text) => sent.push(JSON.parse(text)),
    };
  const line = new NewsLine(() => (open(), socket), {
    news: ({ type, id }) => heard.push(`${type} ${id ?? ""}`.trim()),
    refused: () => heard.push("refused"),
  });
  /** @param {string[]} unread */
  const dial = (...unread) => {
    line.dial();
    for (const news of [...unread.map((id) => ({ type: "news", id })), { type: "ready" }]) {
      socket.onmessage({ data: JSON.stringify(news) });
    }
  };
  const tell = (/** @type {object} */ news) => socket.onmessage({ data: JSON.stringify(news) });
  return { line, heard, sent, dial, tell, close: (/** @type {number} */ code) => socket.onclose({ code }) };
}

test("after a reconnection nothing is told twice, and what went meanwhile is withdrawn", () => {
  const { line, heard, dial } = connected();
  dial("a", "b");
  dial("b", "c");
  assert.deepEqual(heard, ["news a", "news b", "ready", "news c", "withdrawn a", "ready"]);
  line.stop();
  assert.equal(line.unread.size, 0);
});

test("what is read while the line is down does not come back", () => {
  const { line, heard, sent, dial, close } = connected();
  dial("a");
  close(1006);
  line.markRead("a");
  dial("a");
  assert.deepEqual([heard, sent], [["news a", "ready", "withdrawn a", "ready"], [{ type: "read", id: "a" }]]);
  close(4401);
  assert.equal(heard.at(-1), "refused");
  line.stop();
});

test("reading news does not lose later news that takes its id", () => {
  const { line, sent, dial, tell } = connected();
  dial();
  tell({ type: "seated", id: "a", at: 1 });
  line.markRead("a");
  tell({ type: "seated", id: "a", at: 2 });
  assert.deepEqual([line.unread.get("a")?.at, sent], [2, [{ type: "read", id: "a", at: 1 }]]);
  line.stop();
});
