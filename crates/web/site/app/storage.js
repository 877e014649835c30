// The database's blocks in IndexedDB.
//
// They bear the mark of the last tab to open or write them. A write checks the mark in its own
// transaction, so a tab that has been replaced can't overwrite anything, even if it has not heard.

import * as copies from "./copies.js";

const NAME = "tilery";
const STORES = ["blocks", "copies", "facts"];
const OTHER_TAB = "Tilery is open in another tab";

const thisTab = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {IDBDatabase | undefined} */
let database;
/** Why nothing will be written in this visit, if that is so. @type {string | undefined} */
let refusal;
/** The mark that this tab found. On a full disk it stays there. @type {unknown} */
let foundMark;
let marksMade = 0;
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
    const [mark, blocks, kept] = await Promise.all([
      readMark(transaction),
      result(transaction.objectStore("blocks").getAll()),
      result(transaction.objectStore("copies").getAll()),
    ]);
    foundMark = mark;
    putMark(transaction);
    // If this fails, so will the first write, which warns the player.
    await ended(transaction).catch(console.warn);
    copies.load(kept);
    const tabs = new BroadcastChannel(NAME);
    tabs.onmessage = () => checkMark().catch(console.warn);
    tabs.postMessage("opened");
    return joined(blocks);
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
    const mark = await readMark(transaction);
    if (mark === undefined && numbers.length < count) return false;
    if (isAnotherTabs(mark)) throw giveWay();

    putMark(transaction);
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

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<string | undefined>}
 */
function readMark(transaction) {
  return result(transaction.objectStore("facts").get("mark"));
}

/** No two are alike. @param {IDBTransaction} transaction */
function putMark(transaction) {
  transaction.objectStore("facts").put(`${thisTab}/${marksMade++}`, "mark");
}

/** @param {string | undefined} mark */
function isAnotherTabs(mark) {
  return mark !== undefined && mark !== foundMark && !mark.startsWith(`${thisTab}/`);
}

async function checkMark() {
  if (isAnotherTabs(await readMark(await begin()))) giveWay();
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
