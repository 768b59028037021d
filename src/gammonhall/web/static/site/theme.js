// A classic script in the head, so that the theme is in place before the first paint.
{
  const KEY = "gammonhall.theme";
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const system = () => dark.matches ? "dark" : "light";
  let chosen = "system";
  try {
    chosen = JSON.parse(localStorage.getItem(KEY) ?? '"system"');
  } catch {
    // Storage can be switched off; the system's theme then holds.
  }
  const show = () => root.dataset.theme = chosen === "dark" || chosen === "light" ? chosen : system();
  show();
  dark.addEventListener("change", show);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.closest("[data-theme-switch]")) return;
    const other = root.dataset.theme === "dark" ? "light" : "dark";
    chosen = other === system() ? "system" : other;
    show();
    try {
      localStorage.setItem(KEY, JSON.stringify(chosen));
    } catch {
      // The choice then lasts as long as the page.
    }
  });
}
