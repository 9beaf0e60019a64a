// The hosted copy's service worker: it keeps the page's own files, so that it opens with no network.
// The packer adds the page's checksum, by which a browser sees that there is a new release to keep.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */
/** @type {{ registration: { scope: string }, skipWaiting(): Promise<void>, oninstall(event: WorkerEvent): void, onfetch(event: WorkerEvent): void }} */
const service = /** @type {any} */ (self);

const FILES = ["./", "index.html", "manifest.webmanifest", "icon.png"];
const cacheName = service.registration.scope;

async function keep() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await service.skipWaiting();
}

/** @param {Request} request */
const find = async (request) =>
  (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);

service.oninstall = (event) => event.waitUntil(keep());
service.onfetch = (event) => event.respondWith(find(event.request));
