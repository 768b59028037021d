/**
 * Selects a field's text, and says whether it could be copied.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // Over plain HTTP there is no clipboard API, but the old command still copies a selection.
  if (document.execCommand("copy")) return true;
  return await navigator.clipboard?.writeText(field.value).then(() => true, () => false) ?? false;
}
