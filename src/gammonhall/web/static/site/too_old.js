// In the oldest syntax, since it is for browsers that can read no other script here. These two features came last:
// in Safari 15.4, Chrome 108 and Firefox 121.
if (!(self.CSS && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh"))) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
}
