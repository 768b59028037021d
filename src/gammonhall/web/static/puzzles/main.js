/** The puzzles page. */

import { find } from "../lib/dom.js";
import { api } from "../lib/site.js";
import { unlockOnTouch } from "../lib/sounds.js";
import { practise } from "./practice.js";
import { solveRated } from "./rated.js";
import { countDue } from "./stage.js";

const page = find("#puzzles").dataset;

unlockOnTouch();
if (page.mode === "practice") practise();
else {
  solveRated(page);
  api("GET", "/api/practice").then(({ due }) => countDue(due), () => {});
}
