// The hosted copy's service worker: it keeps the page's own files, so that it opens with no network. It also takes
// what Android's share sheet passes to the page, so that no turn or link goes to the host.
// The packer adds the page's checksum, by which a browser sees that there is a new release to keep.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */
/** @typedef {{ focus(): Promise<Tab>, navigate(url: string): Promise<unknown> }} Tab */
/** @type {{ registration: { scope: string }, skipWaiting(): Promise<void>, oninstall(event: WorkerEvent): void, onfetch(event: WorkerEvent): void, onnotificationclick(event: WorkerEvent & { notification: Notification }): void, clients: { matchAll(): Promise<Tab[]>, openWindow(url: string): Promise<unknown> } }} */
const service = /** @type {any} */ (self);

const FILES = ["./", "index.html", "manifest.webmanifest", "icon.png"];
const cacheName = service.registration.scope;
const SHARED = `${service.registration.scope}shared`;

async function keep() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await service.skipWaiting();
}

/** @param {Request} request */
const find = async (request) =>
  (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);

/**
 * Keeps the form for `shared.js`, in place of any earlier one, and opens the page.
 * @param {Request} request
 */
async function keepShared(request) {
  await (await caches.open(SHARED)).put(SHARED, new Response(await request.formData()));
  return Response.redirect(service.registration.scope, 303);
}

/** @param {Notification} notification Its tag is the address of a game. */
async function show(notification) {
  notification.close();
  const [[tab], address] = [await service.clients.matchAll(), service.registration.scope + notification.tag];
  await (tab ? (await tab.focus()).navigate(address) : service.clients.openWindow(address));
}

service.onnotificationclick = (event) => event.waitUntil(show(event.notification));
service.oninstall = (event) => event.waitUntil(keep());
service.onfetch = (event) => {
  const { method, url } = event.request;
  event.respondWith((method === "POST" && url === SHARED ? keepShared : find)(event.request));
};
