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

/**
 * @param {string} name
 * @param {(count: number) => void} [onBytes] Told of each part as it comes.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(name, onBytes) {
  const response = await fetch(folder + name);
  if (!response.ok || !response.body) {
    throw new Error(`${name}: the server answered ${response.status}`);
  }
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/**
 * What tools/unpack exports.
 * @typedef {{ memory: WebAssembly.Memory, bytes: (count: number) => number, unpack: () => number }} Unpacker
 */

/** @returns {Promise<Uint8Array>} */
async function fetchProgram() {
  const bar = /** @type {HTMLProgressElement} */ (element("status-bar"));
  const [packed, { instance }] = await Promise.all([
    download("program.bin", (count) => (bar.value += count)),
    download("unpack.wasm").then((program) => WebAssembly.instantiate(program)),
  ]);
  const { memory, bytes, unpack } = /** @type {Unpacker} */ (instance.exports);
  /** @param {number} count */
  const view = (count) => {
    // Asking may grow the memory, which replaces its buffer.
    const start = bytes(count);
    return new Uint8Array(memory.buffer, start, count);
  };
  view(packed.length).set(packed);
  const count = unpack();
  if (count === 0) {
    throw new Error("program.bin: it is damaged or cut short");
  }
  return view(count);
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
