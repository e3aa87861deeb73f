// Fetches the program, with a loading bar, and starts it. Everything else is in src/web/.

const folder = new URL(".", import.meta.url).href;
// It goes in the service worker's address, or a browser may put off looking for a new one.
const version = folder.split("/").at(-2);

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {Promise<Response>} */
async function fetchProgram() {
  const response = await fetch(`${folder}program.bin`);
  if (!response.ok || !response.body) {
    throw new Error(`program.bin: the server answered ${response.status}`);
  }
  const bar = /** @type {HTMLProgressElement} */ (element("status-bar"));
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // With this type it is compiled as it comes.
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/** Once the title shows, so that storing the rest for offline play does not hold it up. */
function goOfflineAfterTitle() {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    // A page that is not secure, or is in a sandbox, has no service worker and plays online only.
    Promise.resolve()
      .then(() => navigator.serviceWorker.register(`sw.js?${version}`))
      .catch(() => {});
  });
  watcher.observe(element("picture"), { attributeFilter: ["data-screen"] });
}

try {
  const [game, program] = await Promise.all([import(`${folder}deadweight.js`), fetchProgram()]);
  await game.default({ module_or_path: program });
  goOfflineAfterTitle();
  await game.start(folder);
} catch (error) {
  const advice =
    error instanceof WebAssembly.CompileError
      ? "This browser may be too old for it."
      : "Check your connection and reload.";
  element("status").className = "error";
  element("status-text").textContent = `Deadweight could not be loaded. ${advice} (${error})`;
}
