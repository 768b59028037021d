import assert from "node:assert/strict";
import { test } from "node:test";
import { api } from "../../../src/gammonhall/web/static/lib/site.js";

const JSON_TYPE = { "Content-Type": "application/json" };

test("the API's answers are data, nothing, or a problem that names its cause", async (context) => {
  Object.assign(globalThis, { document: { documentElement: { dataset: { root: "/games" } } } });
  const answers = [
    new Response('{"id": "a"}', { headers: JSON_TYPE }),
    new Response(null, { status: 204, headers: JSON_TYPE }),
    new Response('{"detail": "The seat is taken."}', { status: 409, headers: JSON_TYPE }),
  ];
  const fetch = context.mock.method(globalThis, "fetch", () => Promise.resolve(answers.shift() ?? Promise.reject()));

  assert.deepEqual(await api("GET", "/api/me", { q: "a b" }), { id: "a" });
  assert.equal(fetch.mock.calls[0].arguments[0], "/games/api/me?q=a+b");
  assert.equal(await api("DELETE", "/api/seek"), "");
  await assert.rejects(api("POST", "/api/tables", {}), { status: 409, detail: "The seat is taken." });
  await assert.rejects(api("GET", "/api/me"), { status: 0 });
});
