// The page's side of the service worker. A page that is not on HTTPS has none, and needs the network.

import { keeping } from "./loading.js";

/** A service worker that is busy can't be replaced, and play must not wait for it. */
const LONGEST_CHANGE_MILLISECONDS = 2000;

/** If a new version has been fetched, reloads into it before anything of this one has run. */
export async function changeToNewVersion() {
  if (!navigator.serviceWorker?.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, LONGEST_CHANGE_MILLISECONDS));
}

/** Makes this version work offline, and looks for a newer one. */
export async function install() {
  await Promise.all(keeping);
  try {
    const registration = await navigator.serviceWorker?.register("service-worker.js");
    if (registration?.active && navigator.onLine) await registration.update();
  } catch (error) {
    console.warn(error);
  }
}
