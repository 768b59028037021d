// The page of the link that makes the first operator. It waits for a click, so that a preview cannot use the link up.

import { find } from "../lib/dom.js";
import { refreshViewer } from "../lib/identity.js";
import { arrival } from "../lib/news.js";
import { api, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { onSubmit } from "../pages/forms.js";
import { report } from "../table/ui/kit.js";

const form = find("#first", HTMLFormElement);

onSubmit(form, async () => {
  await api("POST", "/api/operator/first", { code: location.hash.slice(1) });
  await refreshViewer();
  location.replace(url("/operator"));
});
for (const link of form.querySelectorAll("a")) link.hash = location.hash;

report(arrival.then((viewer) => {
  if (viewer?.account) find("#appoint").textContent = say("Make {name} the operator", { name: viewer.name });
  find(viewer?.account ? "#appoint" : "#doors").hidden = false;
}));
