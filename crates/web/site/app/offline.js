// The page's side of the service worker. A page that is not on HTTPS has none, and needs the network.

import { keeping } from "./loading.js";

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
