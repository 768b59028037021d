// Buttons that download a file. A plain link would leave a refusal to the browser, which hides its reason.

import { html } from "../lib/dom.js";
import { url } from "../lib/site.js";
import { report, toast } from "../table/ui/kit.js";

/** @param {string} path */
async function download(path) {
  const response = await fetch(url(path));
  if (!response.ok) return toast((await response.json()).detail);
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
