import "../games/registered.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Setup } from "../../../src/gammonhall/web/static/analysis/setup.js";

/** @param {string} position */
const setUp = (position) => new Setup(/ [WB]$/.test(position) ? "tourne-case" : "team-gammon", position);

/** @param {string} position @param {string} from @param {string} to @param {string | null} [side] */
function moved(position, from, to, side = null) {
  const setup = setUp(position), checker = setup.top({ place: from, side });
  assert(checker);
  setup.move(checker, to);
  return String(setup);
}

test("a position that is not touched keeps its text", () => {
  for (const text of ["3,14p,24x6/-/1x7,14/14 GBPS", "bar,0,5/3,7,12 B"]) assert.equal(String(setUp(text)), text);
});

test("a checker put on a lone enemy pins it, and frees it on leaving", () => {
  assert.equal(moved("9/-/5/7 SPBG", "9", "5"), "5/-/5p/7 SPBG");
  assert.equal(moved("5/-/5p/7 SPBG", "5", "off"), "-/-/5/7 SPBG");
});

test("a checker put on a block, or on its pinned partner, clears the enemies away", () => {
  assert.equal(moved("9/-/5x2/7 SPBG", "9", "5"), "5/-/-/7 SPBG");
  assert.equal(moved("9/5p/5x2/7 SPBG", "9", "5"), "5/5/-/7 SPBG");
});

test("in Tourne-Case a checker hits the one opposite and displaces its own", () => {
  assert.equal(moved("0,2,5/3,7,12 W", "2", "3", "white"), "0,3,5/bar,7,12 W");
  assert.equal(moved("0,2,5/3,7,12 W", "2", "5", "white"), "0,0,5/3,7,12 W");
});

test("an added checker comes from the tray, or else from the tallest stack", () => {
  const setup = setUp("2,24x7/18/1/7 SPBG");
  setup.add("silver", "10");
  setup.add("bronze", "10");
  assert.equal(String(setup), "2,10,24x6/10,18/1/7 SPBG");
});

test("the roll and the direction can be changed apart", () => {
  const setup = setUp("24/18/1/7 SPBG");
  setup.giveRollTo("bronze");
  setup.reverse();
  assert.equal(String(setup), "24/18/1/7 BPSG");
});

test("where each side has its own numbers, a checker lands on the point that was clicked", () => {
  for (const [variant, after] of [["backgammon", "bar/20 W"], ["plakoto", "5p/20 W"]]) {
    const setup = new Setup(variant, "5/16 W");
    setup.move(setup.top({ place: "9", side: null }) ?? assert.fail(), "5");
    assert.equal(String(setup), after);
    setup.add("black", "1");
    assert.equal(String(setup), after.replace("20", "20,24"));
  }
});
