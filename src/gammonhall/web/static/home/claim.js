// The private link's page. It waits for a click, so that a chat app's preview cannot use the link up.

import { find } from "../lib/dom.js";
import { me } from "../lib/identity.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { showProblem } from "./problem.js";

const [code, table] = location.hash.slice(1).split(".");
const button = find("#claim", HTMLButtonElement), problem = find("#problem");

button.addEventListener("click", async () => {
  button.disabled = true;
  try {
    await api("POST", "/api/me/claim", { code });
    location.replace(url(table ? `/t/${encodeURIComponent(table)}` : "/"));
  } catch (error) {
    showProblem(problem, error);
    button.disabled = false;
  }
});

if (!code) {
  button.hidden = true;
  showProblem(
    problem,
    say("This link is incomplete. Copy the whole of it from the table's menu on your other device."),
  );
}

me().then((player) => {
  if (!player) return;
  const note = find("#replaces");
  note.textContent = say("This device plays as {name} now, and gives those seats up if the link is another's.", {
    name: player.name,
  });
  note.hidden = false;
}, (error) => showProblem(problem, error));
