import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { describePlay, describePosition, shownPlay, starred } from "../../../src/gammonhall/web/static/board/words.js";

test("a position is read out seat by seat", () => {
  assert.equal(
    describePosition("team-gammon", "14p,24x2/-/1x7,14/7x8 PBGS"),
    "Silver: 1 pinned on 14, 2 on 24, 5 borne off. Bronze: 8 borne off. Pearl: 7 on 1, 1 on 14. Gold: 8 on 7. " +
      "It is Pearl's roll.",
  );
  assert.equal(
    describePosition("tourne-case", "bar,0,5/3,12,12 B"),
    "White: 1 on the bar, 1 waiting, 1 on 5. Black: 1 on 3, 2 home. It is Black's roll.",
  );
});

test("a play names whom it pins, frees and hits", () => {
  assert.equal(
    describePlay("team-gammon", "14,20/18/14p,16/7 SPBG", "20/16 14/11", "11,16/18/14,16p/7 PBGS"),
    "Silver plays 20 to 16 and 14 to 11, pinning Pearl on 16, freeing Pearl on 14.",
  );
  assert.equal(
    describePlay("tourne-case", "bar,0,9/0,2,12 W", "bar/2 9/12", "0,2,12/bar,0,12 B"),
    "White plays the bar to 2 and 9 to home, hitting Black on 2.",
  );
});

test("a finished seat's roll is played, or passed, in its partner's name", () => {
  assert.equal(
    describePlay("team-gammon", "2,4/-/20/21 BPSG", "4/off 2/1", "1/-/20/21 PSGB"),
    "Silver plays 4 off and 2 to 1.",
  );
  assert.equal(
    describePlay("team-gammon", "2p/-/2/21 BPSG", "pass", "2p/-/2/21 PSGB", "silver"),
    "Silver cannot move.",
  );
});

test("where each side has its own numbers, everything is read out in the listener's", () => {
  const [before, after] = ["5,13/8,bar B", "13,bar/8,20 W"];
  assert.equal(
    describePlay("backgammon", before, "bar/20", after, "black", "white"),
    "Black plays the bar to 5, hitting White on 5.",
  );
  assert.equal(
    describePlay("backgammon", before, "bar/20", after, "black-2", "black"),
    "Black plays the bar to 20, hitting White on 20.",
  );
  assert.equal(
    describePosition("plakoto", "5,24x14/20p,24x14 B", "black"),
    "White: 1 on 20, 14 on 1. Black: 1 pinned on 20, 14 on 24. It is Black's roll.",
  );
});

test("only the first step onto a checker that is hit has a star", () => {
  assert.equal(starred("backgammon", "6,8/5,20 W", "8/5 6/5", "5x2/5,bar B"), "8/5* 6/5");
  assert.equal(starred("plakoto", "6,8/5,20 W", "8/5 6/5", "5x2/5,20p B"), "8/5 6/5");
  assert.equal(starred("backgammon", "bar/1x2 W", "pass", "bar/1x2 B"), "pass");
});

test("a shown play counts its repeated steps, with or without their star", () => {
  assert.equal(shownPlay("bar/22* bar/22 13/10 3/off"), "bar/22*(2) 13/10 3/off");
});
