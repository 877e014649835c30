// Questions and notes, in the browser's own modal dialog.

import { button, make } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Opens one, in place of any other. A tap outside closes it.
 * @param {string} title
 * @param {Child[]} contents
 * @param {Child[]} [buttons]
 */
export function open(title, contents, buttons = [button("Close", close)]) {
  close();
  const form = make(
    "form",
    { method: "dialog" },
    make("h2", { id: "dialog-title" }, title),
    make("div", { class: "contents" }, ...contents),
    make("div", { class: "buttons" }, ...buttons),
  );
  const dialog = make("dialog", { "aria-labelledby": "dialog-title" }, form);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return form;
}

export function close() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * A button that closes its dialog first.
 * @param {string} text
 * @param {(() => unknown) | false} action
 * @param {Record<string, string>} [attributes]
 */
export function choice(text, action, attributes) {
  return button(text, action && (() => (close(), action())), attributes);
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} yes
 * @param {() => unknown} action
 */
export function confirm(title, consequence, yes, action) {
  const buttons = [button("Cancel", close), choice(yes, action, { class: "primary" })];
  open(title, [make("p", {}, consequence)], buttons);
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
export function note(title, ...lines) {
  open(
    title,
    lines.map((line) => make("p", {}, line)),
  );
}
