// Keeps one match's console on the phone in every language, so that it opens with no signal.
// The API is never cached.

const PAGE = new URL(registration.scope).pathname;
const SHELL = [PAGE, ...{{ paths | tojson }}];
const TRANSLATIONS = {{ languages | tojson }}.map((code) => `${PAGE}?lang=${code}`);
const CACHE = `${PAGE} {{ digest }}`;

async function install() {
  // Without cookies, or the last language to arrive would be remembered as the referee's choice.
  const translations = TRANSLATIONS.map((path) => new Request(path, { credentials: "omit" }));
  await (await caches.open(CACHE)).addAll([...SHELL, ...translations]);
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
  const { pathname, searchParams } = new URL(event.request.url);
  if (!SHELL.includes(pathname)) return;
  const translation = `${pathname}?lang=${searchParams.get("lang")}`;
  const path = TRANSLATIONS.includes(translation) ? translation : pathname;
  const kept = caches.match(path, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((answer) => answer ?? fetch(event.request)));
});
