// Keeps one whole version of the site, and serves the page from it with or without a network.

const VERSION = "BUILD_VERSION";
const HASHES = BUILD_HASHES; // of each file, by its name

// Copies of the site on one host share its caches.
const FAMILY = `picobento:${new URL(registration.scope).pathname}:`;
const CACHE = FAMILY + VERSION;

// A file that is missing, cut short or from another version fails, and the old version stays.
async function install() {
  const files = await Promise.all(
    Object.entries(HASHES).map(async ([name, integrity]) => {
      const response = await fetch(name, { cache: "no-cache", integrity });
      // A copy, since a browser refuses to show a page that came by a redirection.
      const headers = { "content-type": response.headers.get("content-type") ?? "" };
      return [name, new Response(await response.blob(), { headers })];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file) => cache.put(...file)));
  await skipWaiting(); // a page that is running has all its files; `start.js` reloads any other
}

async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(FAMILY) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await clients.claim();
}

// Otherwise the game would hide whatever is served from this address next.
async function leaveIfRemoved() {
  const response = await fetch(location, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (response?.status === 404) await registration.unregister();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const name = url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html";
  if (method !== "GET" || !Object.hasOwn(HASHES, name)) return;
  event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  if (mode === "navigate") event.waitUntil(leaveIfRemoved());
});
