// The latest few copies of data that has been replaced.

/** @typedef {{name: string, bytes: Uint8Array, when: number}} KeptCopy */

const MOST = 3;

/** The latest first. @type {KeptCopy[]} */
let copies = [];
/** Those that are in storage. @type {KeptCopy[]} */
let stored = [];

/** @param {KeptCopy[]} found */
export function load(found) {
  copies = stored = found.sort((one, other) => other.when - one.when);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytesInModule
 */
export function keep(name, bytesInModule) {
  const copy = { name, bytes: bytesInModule.slice(), when: Date.now() };
  copies = [copy, ...copies.filter((other) => other.name !== name)].slice(0, MOST);
}

export function names() {
  return copies.map((copy) => copy.name);
}

/** @param {string} name */
export function named(name) {
  return copies.find((copy) => copy.name === name);
}

/** What storage must do to match the copies as they are now. */
export function changes() {
  const wanted = copies;
  return {
    /** @param {IDBObjectStore} store */
    applyTo(store) {
      for (const copy of stored) if (!wanted.includes(copy)) store.delete(copy.name);
      for (const copy of wanted) if (!stored.includes(copy)) store.put(copy, copy.name);
    },
    forget() {
      stored = wanted;
    },
  };
}
