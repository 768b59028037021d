/** The page that takes a record: chosen, dropped or pasted. */

import { assign, fill, find, html } from "../lib/dom.js";
import { api, reasonOf, url } from "../lib/site.js";
import { say } from "../lib/words.js";

const form = find("#upload", HTMLFormElement);
const file = find("#file", HTMLInputElement), text = find("#text", HTMLTextAreaElement), problem = find("#problem");

/** Files go as their bytes, so that the server can tell their encoding. @param {Blob} record */
async function send(record) {
  const most = Number(form.dataset.maxBytes);
  fill(problem);
  try {
    if (record.size > most) {
      throw new Error(say("A record has at most {most} kB, and this is larger.", { most: most / 1024 }));
    }
    const { id } = await api("POST", "/api/reviews", record);
    location.assign(url(`/review/${id}`));
  } catch (error) {
    fill(problem, html("p", { class: "notice danger" }, reasonOf(error)));
    // So that the same file can be chosen again once it is mended.
    file.value = "";
    const line = /^\S+ (\d+)\s?:/.exec(reasonOf(error));
    if (line && !(record instanceof File)) selectLine(Number(line[1]));
  }
}

/** @param {number} number */
function selectLine(number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = text.scrollHeight * (number - 4) / lines.length;
}

file.addEventListener("change", () => file.files?.length && send(file.files[0]));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send(new Blob([text.value]));
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  assign(form, { "data-dragging": true });
});
addEventListener("dragleave", () => assign(form, { "data-dragging": false }));
addEventListener("drop", (event) => {
  assign(form, { "data-dragging": false });
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  send(event.dataTransfer.files[0]);
});
