// The language switch. The choice is a cookie, because the server writes the pages.

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.language) return;
  const path = `${document.documentElement.dataset.root}/`;
  document.cookie = `language=${target.dataset.language}; path=${path}; max-age=31536000; samesite=lax`;
  location.reload();
});
