import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcut } from "../../../src/gammonhall/web/static/lib/keys.js";

/** @type {[layout: string, key: string, code: string, meant: string, shiftKey?: boolean][]} */
const PRESSES = [
  ["QWERTY", "u", "KeyU", "u"],
  ["QWERTY", "?", "Slash", "?", true],
  ["QWERTY", "ArrowLeft", "ArrowLeft", "ArrowLeft"],
  ["QWERTY", " ", "Space", " "],
  ["Caps Lock", "U", "KeyU", "u"],
  ["AZERTY", "a", "KeyQ", "a"],
  ["AZERTY", ",", "KeyM", ","],
  ["AZERTY", "m", "Semicolon", "m"],
  ["AZERTY", "§", "Slash", "§", true],
  ["Turkish", "ö", "Comma", "ö"],
  ["Russian", "г", "KeyU", "u"],
  ["Russian with Caps Lock", "Ф", "KeyA", "a"],
  ["Russian", "б", "Comma", ","],
  ["Russian", "х", "BracketLeft", ""],
  ["Arabic", "لا", "KeyB", "b"],
  ["Arabic", "Unidentified", "KeyB", "b"],
  ["Arabic", "؟", "Slash", "?", true],
  ["Hebrew", "כ", "KeyF", "f"],
  ["Hebrew", "ץ", "Period", "."],
];

test("a shortcut is found on every layout", () => {
  for (const [layout, key, code, meant, shiftKey] of PRESSES) {
    assert.equal(shortcut({ key, code, shiftKey }), meant, `${key} on ${layout}`);
  }
});

test("the browser's own keys and a word being composed are no shortcuts, but AltGr types signs", () => {
  for (const held of ["ctrlKey", "metaKey", "altKey", "isComposing"]) {
    assert.equal(shortcut({ key: "r", code: "KeyR", [held]: true }), "");
  }
  assert.equal(shortcut({ key: "/", code: "KeyQ", ctrlKey: true, altKey: true, getModifierState: () => true }), "/");
});
