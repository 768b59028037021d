import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../../src/gammonhall/web/static/table/net/connection.js";

/** A connection on sockets that do only what the test tells them to. */
function line() {
  /** @type {any[]} */
  const sockets = [];
  /** @type {string[]} */
  const links = [];
  const connection = new Connection(() => {
    /** @type {any} */
    const socket = { readyState: WebSocket.OPEN, sent: [], close() {} };
    socket.send = (/** @type {string} */ text) => socket.sent.push(JSON.parse(text).type);
    sockets.push(socket);
    return socket;
  }, { message() {}, link: (link) => links.push(link) });
  connection.dial();
  const hear = () => sockets.at(-1).onmessage({ data: '{"type": "pong"}' });
  hear();
  return { sockets, links, hear, connection };
}

/** @param {string} name @param {(wait: (milliseconds: number) => void) => void} body */
function timed(name, body) {
  test(name, ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    body((milliseconds) => {
      for (let passed = 0; passed < milliseconds; passed += 50) mock.timers.tick(50);
    });
    mock.timers.reset();
  });
}

timed("a socket that goes silent is called offline within five seconds, and then replaced", (wait) => {
  const { sockets, links } = line();
  wait(4900);
  assert.deepEqual(links, ["online", "offline"]);
  assert.deepEqual(sockets[0].sent, ["ping"]);
  wait(3000);
  assert.equal(sockets.length, 2);
});

timed("a socket that beats is never pinged", (wait) => {
  const { sockets, links, hear } = line();
  for (let beats = 0; beats < 5; beats++) {
    wait(2000);
    hear();
  }
  assert.deepEqual([links, sockets[0].sent], [["online"], []]);
});

timed("a slow answer brings the same socket back", (wait) => {
  const { sockets, links, hear } = line();
  wait(5000);
  hear();
  wait(3000);
  assert.deepEqual([links, sockets.length], [["online", "offline", "online"], 1]);
});

timed("a connection that is back at once alarms nobody", (wait) => {
  const { sockets, links, hear } = line();
  sockets[0].onclose({ code: 1006 });
  wait(200);
  hear();
  wait(1000);
  assert.deepEqual([links, sockets.length], [["online"], 2]);
});

timed("a table that does not exist is not dialled again", (wait) => {
  const { sockets, links } = line();
  sockets[0].onclose({ code: 4404 });
  wait(60000);
  assert.deepEqual([links, sockets.length], [["online", "gone"], 1]);
});

timed("a device that has slept takes a new snapshot, even if its socket lives", () => {
  const { sockets, connection, hear } = line(), now = Date.now;
  connection.wake();
  assert.equal(sockets.length, 1);
  Date.now = () => now() + 60000;
  connection.wake();
  const afterWaking = sockets.length;
  Date.now = () => now() + 120000;
  hear();
  Date.now = now;
  assert.deepEqual([afterWaking, sockets.length], [2, 3]);
});

/** The links of a page whose sockets all fail to open, with the site's answers to ordinary requests. @param {boolean[]} answers */
async function refused(...answers) {
  /** @type {any} */
  const socket = { close() {} };
  /** @type {string[]} */
  const links = [];
  const probe = () => answers.shift() ? Promise.resolve() : Promise.reject(new Error("Away."));
  const connection = new Connection(() => socket, { message() {}, link: (link) => links.push(link) }, probe);
  while (answers.length) {
    connection.dial();
    socket.onclose({ code: 1006 });
    for (let turns = 0; turns < 3; turns++) await Promise.resolve();
  }
  return links;
}

test("sockets are called blocked only if the site answers before and after one fails", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  assert.deepEqual(await refused(true, true), ["blocked"]);
  assert.deepEqual(await refused(false, true), ["offline"]);
  assert.deepEqual(await refused(true, true, false), ["blocked", "offline"]);
  mock.timers.reset();
});
