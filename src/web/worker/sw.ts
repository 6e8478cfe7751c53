// Keeps one version of the site, whole, so that it works offline and never mixes with another.

declare const self: ServiceWorkerGlobalScope;
// The build fills these in. The version is a hash of the page, which names every other file by its hash.
declare const VERSION: string;
declare const FILES: readonly string[];

const scope = self.registration.scope;
// Other copies of the site may be on the same host, under other paths.
const cachePrefix = `arkanum ${scope} `;
const cacheName = cachePrefix + VERSION;
const longestWaitForPage = 3000;

async function keepThisVersion(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  const text = await page.clone().text();
  // The host may have moved on since this worker was fetched.
  if (!page.ok || !text.includes(`content="${VERSION}"`)) throw new Error("The page is of another version.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(scope, page);
  await self.skipWaiting();
}

// A tab of an older version has long since loaded all its files.
async function dropOtherVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The host's page if it answers soon, so that a room's host and guests have the same game; otherwise the kept one.
async function newestPage(request: Request): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, longestWaitForPage));
  const answer = await Promise.race([fetched.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(scope, { cacheName })) ?? fetched;
}

self.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && (path === "" || path === "index.html")) event.respondWith(newestPage(request));
  else if (FILES.includes(path))
    event.respondWith(caches.match(path, { cacheName }).then((kept) => kept ?? fetch(request)));
});

export {};
