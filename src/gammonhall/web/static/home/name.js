/**
 * Fills the name's field in, unless the player is typing. An account's name is fixed, so its field goes away.
 * @param {HTMLInputElement} field @param {{name: string, account?: boolean}} player
 */
export function showName(field, { name, account }) {
  if (account) {
    field.value = "";
    field.closest("label")?.setAttribute("hidden", "");
  } else if (document.activeElement !== field) field.value ||= name;
}
