// The database's blocks in IndexedDB.
//
// One tab owns them: the one that opened them last. Each write checks that in its own transaction,
// so a tab that has been replaced can't overwrite anything, even if it has not heard yet.

import * as copies from "./copies.js";

const NAME = "tilery";
const STORES = ["blocks", "copies", "facts"];
const OTHER_TAB = "Tilery is open in another tab";

const thisTab = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {IDBDatabase | undefined} */
let database;
/** Why nothing will be written in this visit, if that is so. @type {string | undefined} */
let refusal;
let atRisk = false;
let hasAskedToPersist = false;
/** @type {(hasUnsaved: boolean) => void} */
let tellOfOtherTab;

/**
 * Takes the storage for this tab, and gives the database's bytes: none if there are none to be had.
 * @param {(hasUnsaved: boolean) => void} onOtherTab
 */
export async function open(onOtherTab) {
  tellOfOtherTab = onOtherTab;
  try {
    const transaction = await begin();
    transaction.objectStore("facts").put(thisTab, "owner");
    const blocks = transaction.objectStore("blocks").getAll();
    const kept = transaction.objectStore("copies").getAll();
    // On a full disk the owner can't be changed, but what was read is still good.
    await ended(transaction).catch((error) => {
      if (kept.readyState !== "done" || kept.error) throw error;
      refusal = reasonFor(error);
    });
    copies.load(kept.result);
    const tabs = new BroadcastChannel(NAME);
    tabs.onmessage = () => checkOwner().catch(console.warn);
    tabs.postMessage("opened");
    return joined(blocks.result);
  } catch (error) {
    // What could not be read must not be written over.
    refusal = reasonFor(error);
    return new Uint8Array();
  }
}

/**
 * Stores some of the database's blocks, and waits for the disk. It gives false, and stores nothing,
 * if the rest are gone.
 * @param {number} count How many blocks the database has.
 * @param {Uint32Array} numbersInModule
 * @param {Uint8Array[]} blocks
 */
export async function write(count, numbersInModule, blocks) {
  // The module's memory may move while this waits.
  const numbers = [...numbersInModule];
  const changes = copies.changes();
  try {
    if (refusal) throw refusal;
    const transaction = await begin();
    const owner = await result(transaction.objectStore("facts").get("owner"));
    if (owner === undefined && numbers.length < count) return false;
    if (owner !== undefined && owner !== thisTab) throw giveWay();
    if (owner === undefined) transaction.objectStore("facts").put(thisTab, "owner");

    const stored = transaction.objectStore("blocks");
    numbers.forEach((number, at) => stored.put(blocks[at], number));
    stored.delete(IDBKeyRange.lowerBound(count));
    changes.applyTo(transaction.objectStore("copies"));
    await ended(transaction);
  } catch (error) {
    throw reasonFor(error);
  }
  changes.forget();
  if (numbers.length > 0 && navigator.userActivation?.hasBeenActive) askToPersist();
  return true;
}

/** Otherwise a browser that is short of room may delete it all. Firefox asks the player. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

/** @param {boolean} isAtRisk */
export function setAtRisk(isAtRisk) {
  atRisk = isAtRisk;
}

export function isAtRisk() {
  return atRisk;
}

async function checkOwner() {
  const owner = await result((await begin()).objectStore("facts").get("owner"));
  if (owner !== undefined && owner !== thisTab) giveWay();
}

function giveWay() {
  if (refusal !== OTHER_TAB) tellOfOtherTab(atRisk);
  return (refusal = OTHER_TAB);
}

/** A browser may close the connection at any time, so it is made again when need be. */
async function begin() {
  if (!database) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () =>
      STORES.forEach((name) => request.result.createObjectStore(name));
    database = await result(request);
    database.onclose = database.onversionchange = disconnect;
  }
  try {
    return database.transaction(STORES, "readwrite", { durability: "strict" });
  } catch (error) {
    disconnect();
    throw error;
  }
}

function disconnect() {
  database?.close();
  database = undefined;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function ended(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Uint8Array[]} blocks */
function joined(blocks) {
  const bytes = new Uint8Array(blocks.reduce((sum, block) => sum + block.length, 0));
  let at = 0;
  for (const block of blocks) {
    bytes.set(block, at);
    at += block.length;
  }
  return bytes;
}

/** @param {unknown} error */
function reasonFor(error) {
  if (typeof error === "string") return error;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the browser's storage is full" : "the browser refuses to store anything";
}
