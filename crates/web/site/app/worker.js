// A worker's start. Its first message has the program, and each later one a job: see `jobs.js`.

import initialize, { JobServer } from "./tilery.js";

/** @type {Promise<{server: JobServer, memory: WebAssembly.Memory}>} */
let started;

/** @param {WebAssembly.Module} program */
async function start(program) {
  const { memory } = await initialize({ module_or_path: program });
  return { server: new JobServer(), memory };
}

/** @param {{task: string, json: string, data?: unknown[]}} job */
async function serve({ task, json, data }) {
  const { server, memory } = await started;
  if (!data && server.needsData(task, json)) return postMessage({ kind: "needs data" });
  const began = performance.now();
  /** @type {import("./jobs.js").Tell} */
  const send = (kind, text) => postMessage({ kind, text });
  server.serve(task, json, data, send);
  const milliseconds = performance.now() - began;
  postMessage({ kind: "idle", bytes: memory.buffer.byteLength, milliseconds });
}

onmessage = ({ data: message }) => {
  if (message.program) started = start(message.program);
  // Unlike a rejected promise, a reported error reaches the page.
  else serve(message).catch(reportError);
};
