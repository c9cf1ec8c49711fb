// Keeps one match's console on the phone, so that it opens with no signal. The API is never cached.

const PAGE = new URL(registration.scope).pathname;
const SHELL = [PAGE, ...{{ paths | tojson }}];
const CACHE = `${PAGE} {{ digest }}`;

async function install() {
  await (await caches.open(CACHE)).addAll(SHELL);
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${PAGE} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (!SHELL.includes(pathname)) return;
  const kept = caches.match(pathname, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
