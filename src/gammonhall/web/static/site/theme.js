// A classic script in the head, so that a chosen theme is in place before the first paint.
{
  const KEY = "gammonhall.theme";
  const root = document.documentElement;
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem(KEY) ?? '"system"');
  } catch {
    // Storage can be switched off; the system's theme then holds.
  }
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.closest("[data-theme-switch]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const shown = root.dataset.theme === "dark" || root.dataset.theme === "light" ? root.dataset.theme : system;
    const other = shown === "dark" ? "light" : "dark";
    root.dataset.theme = other === system ? "system" : other;
    try {
      localStorage.setItem(KEY, JSON.stringify(root.dataset.theme));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
}
