// The service worker. It keeps the offline page and nothing else, so it has no game data that could go stale.

/** The checker knows only a window's globals, which cannot be declared beside a worker's. @type {any} */
const worker = self;
/** Set by the route that serves this file. @type {{offline: string, files: string[], icon: string, badge: string}} */
const site = worker.site;
/** @type {string} */
const scope = worker.registration.scope;
// Named by the scope, because several sites may share one origin under different paths.
const CACHE = `offline ${scope}`;

async function keepOfflinePage() {
  await (await caches.open(CACHE)).addAll([site.offline, ...site.files]);
  await worker.skipWaiting();
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (![site.offline, ...site.files].includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event @param {string} fallback */
async function fromNetwork({ request, preloadResponse }, fallback) {
  try {
    return await preloadResponse ?? await fetch(request);
  } catch {
    return await caches.match(fallback, { cacheName: CACHE, ignoreVary: true }) ?? Response.error();
  }
}

/** Brings the table's tab to the front, or opens one. @param {string} address */
async function openTable(address) {
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.split(/[?#]/)[0] === address);
  await (tab ? tab.focus() : worker.clients.openWindow(address));
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(keepOfflinePage()),
  activate: (event) => event.waitUntil(takeOver()),
  fetch(event) {
    const { pathname } = new URL(event.request.url);
    if (event.request.mode === "navigate") event.respondWith(fromNetwork(event, site.offline));
    else if (site.files.includes(pathname)) event.respondWith(fromNetwork(event, pathname));
  },
  push(event) {
    const { title, body, path, tag } = event.data.json();
    const data = new URL(path, scope).href;
    const options = { body, tag, data, renotify: Boolean(tag), icon: site.icon, badge: site.badge };
    event.waitUntil(worker.registration.showNotification(title, options));
  },
  notificationclick(event) {
    event.notification.close();
    event.waitUntil(openTable(event.notification.data));
  },
};

for (const [type, listener] of Object.entries(listeners)) worker.addEventListener(type, listener);
