// Buttons that download a file. A plain link would leave a refusal to the browser, which hides its reason.

import { html } from "../lib/dom.js";
import { Problem, url } from "../lib/site.js";
import { say } from "../lib/words.js";
import { report } from "../table/ui/kit.js";

/** @param {string} path @param {object} [body] to POST as JSON @throws {Problem} */
export async function download(path, body) {
  const request = body &&
    { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(url(path), request).catch(() => {
    throw new Problem(0, say("The server cannot be reached. Check your connection and try again."));
  });
  const { status } = response;
  if (!response.ok) {
    const problem = await response.json().catch(() => null);
    throw new Problem(status, problem?.detail ?? say("The server answered with error {status}.", { status }));
  }
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  html("a", { href: URL.createObjectURL(await response.blob()), download: name ?? "gammonhall.zip" }).click();
}

/** Makes each button with `data-download` fetch that path. */
export function offerDownloads() {
  for (const button of document.querySelectorAll("button")) {
    const path = button.dataset.download;
    if (!path) continue;
    button.addEventListener("click", () => {
      button.disabled = true;
      report(download(path).finally(() => button.disabled = false));
    });
  }
}
