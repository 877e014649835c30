// The browser's chooser, and downloads.

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_LASTS_MILLISECONDS = 600_000;

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari tells nothing to an element that is not in the page.
  document.body.append(chooser);
  return new Promise((resolve) => {
    chooser.onchange = chooser.oncancel = () => {
      resolve(chooser.files?.[0]);
      chooser.remove();
    };
    chooser.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS_MILLISECONDS);
}
