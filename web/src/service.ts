// The site's service worker. It serves the files of one version, with or without a network.
// An open page needs no file again, so a new version can take over at once. It shows at the next load.

/** `pack.ts` fills these in. The version is a hash of all the files. */
declare const VERSION: string;
declare const FILES: string[];

// TypeScript's own types for a worker clash with those for a page.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** Other sites on the host share its caches. */
const OURS = `${worker.registration.scope} `;
const CACHE = OURS + VERSION;

async function install(): Promise<void> {
  // The query gets past any older copy in a cache on the way.
  await (await caches.open(CACHE)).addAll(FILES.map((file) => `${file}?${VERSION}`));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([worker.clients.claim(), ...old.map((name) => caches.delete(name))]);
}

async function serve(request: Request): Promise<Response> {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

export {};
