// Forms that are sent by script, and keep what was typed when they are refused.

import { showProblem } from "../home/problem.js";
import { find } from "../lib/dom.js";

/** @typedef {(values: Record<string, string>) => Promise<unknown>} Action */

/** @param {HTMLFormElement} form @param {Action} action what it throws is shown in the form */
export function onSubmit(form, action) {
  const alert = find(":scope > [role=alert]", HTMLElement, form);
  const button = find("button:not([type])", HTMLButtonElement, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    // Not `disabled`, which would drop the focus.
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    alert.hidden = true;
    try {
      await action(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
    } catch (error) {
      showProblem(alert, error);
    }
    button.removeAttribute("aria-disabled");
  };
}

/**
 * Opens a dialog made by the `dialog` macro, and closes it once its action has succeeded.
 * @param {string} id @param {Action} action
 */
export function ask(id, action) {
  const dialog = find(`#${id}`, HTMLDialogElement), form = find("form", HTMLFormElement, dialog);
  onSubmit(form, async (values) => {
    await action(values);
    dialog.close();
  });
  find("[data-cancel]", HTMLElement, form).onclick = () => dialog.close();
  // A password must not wait in a closed dialog.
  dialog.onclose = () => form.reset();
  find(":scope > [role=alert]", HTMLElement, form).hidden = true;
  dialog.showModal();
}
