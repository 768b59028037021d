// A button opens the [data-menu] that its aria-controls names. Escape, or a press or focus elsewhere, closes it.

/** @type {{button: HTMLElement, menu: HTMLElement} | undefined} */
let shown;

function close() {
  shown?.button.setAttribute("aria-expanded", "false");
  shown?.menu.setAttribute("data-menu", "");
  shown = undefined;
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target instanceof Element ? target.closest("button[aria-controls]") : null;
  const menu = document.getElementById(button?.getAttribute("aria-controls") ?? "");
  if (!(button instanceof HTMLElement) || !menu?.hasAttribute("data-menu")) return;
  const wasOpen = shown?.menu === menu;
  close();
  if (wasOpen) return;
  shown = { button, menu };
  button.setAttribute("aria-expanded", "true");
  menu.dataset.menu = "open";
  const first = menu.querySelector("a, button");
  // The menu need not follow its button in the page, so the keyboard is taken there.
  if (!clicks && first instanceof HTMLElement) first.focus();
});

for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    // Safari gives a pressed link or button no focus, but gives it to what holds them.
    const near = (/** @type {Node} */ node) =>
      target instanceof Node && (node.contains(target) || (type === "focusin" && target.contains(node)));
    if (shown && !near(shown.menu) && !near(shown.button)) close();
  });
}

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  shown?.button.focus();
  close();
});
