// The browser's chooser, and downloads.

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_LASTS_MILLISECONDS = 600_000;

export async function chooseFile() {
  return (await choose({}))[0];
}

/** The game records in a folder and in those within it, each with its path. */
export async function chooseRecords() {
  const files = await choose({ webkitdirectory: true });
  const records = files.filter((file) => /\.gcg$/i.test(file.name));
  // One file of any other kind keeps the folder's name, for the message that it holds no record.
  return (records.length ? records : files.slice(0, 1)).map((file) => [
    file.webkitRelativePath,
    file,
  ]);
}

/**
 * @param {{webkitdirectory?: boolean}} options
 * @returns {Promise<File[]>}
 */
function choose(options) {
  const chooser = Object.assign(
    document.createElement("input"),
    { type: "file", hidden: true },
    options,
  );
  // Safari tells nothing to an element that is not in the page.
  document.body.append(chooser);
  return new Promise((resolve) => {
    chooser.onchange = chooser.oncancel = () => {
      resolve(Array.from(chooser.files ?? []));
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
