// Makes and finds elements. Text always goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element only if `facts` have changed, so that it keeps its focus and its animations.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function update(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  fill(element, ...draw());
  return true;
}

/**
 * @param {string} text
 * @param {(() => unknown) | false} action With none, it is greyed out.
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  return setButton(make("button", { type: "button", ...attributes }), text, action);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @param {(() => unknown) | false} action
 */
export function setButton(element, text, action) {
  update(element, text, () => [text]);
  element.toggleAttribute("disabled", !action);
  element.onclick = action || null;
  return element;
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What this browser has remembered. One that refuses to store anything forgets.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`tilery.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`tilery.${key}`, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}
