// Keeps the game for offline play. The page comes from the network when there is one, and names the
// version of everything else, so a new version never runs with an old one's files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other games may share the host, and so its caches.
const family = `deadweight ${worker.registration.scope} `;
const current = `${family}@VERSION@`;
const files = "@FILES@".split(" ");
/** How long the network has to answer for the page, in milliseconds. */
const patience = 4000;

/**
 * A tab that is still open may yet need its own version's files.
 * @returns {Promise<void>}
 */
async function dropOldVersions() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1;
  // They are listed oldest first, and a later one may be a newer worker's that is still installing.
  const names = await caches.keys();
  const old = names.slice(0, Math.max(0, names.indexOf(current))).filter((name) => name.startsWith(family));
  if (isAlone) {
    await Promise.all(old.map((name) => caches.delete(name)));
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const stored = await caches.match("./", { cacheName: current });
  const signal = stored ? AbortSignal.timeout(patience) : null;
  const fresh = await fetch(request.url, { cache: "no-cache", signal }).catch(() => Response.error());
  return fresh.ok ? fresh : (stored ?? fresh);
}

worker.addEventListener("install", (event) => {
  const requests = [new Request("./", { cache: "no-cache" }), ...files];
  const stored = caches.open(current).then((cache) => cache.addAll(requests));
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(dropOldVersions));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(page(request));
    event.waitUntil(dropOldVersions());
  } else if (request.url.startsWith(worker.registration.scope)) {
    event.respondWith(caches.match(request).then((stored) => stored ?? fetch(request)));
  }
});
