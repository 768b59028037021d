/** Import this first, to give the modules under test what a page gets from the server: the games and their drawings. */

import { addGames } from "../../../src/gammonhall/web/static/board/games.js";
import "../../../src/gammonhall/web/static/games/backgammon/drawing.js";
import "../../../src/gammonhall/web/static/games/plakoto/drawing.js";
import "../../../src/gammonhall/web/static/games/team-gammon/drawing.js";
import "../../../src/gammonhall/web/static/games/tourne-case/drawing.js";
// tests/rules/test_description.py holds this file to the rules, and says how to write it again.
import descriptions from "./descriptions.json" with { type: "json" };

addGames(/** @type {any} */ (descriptions));
