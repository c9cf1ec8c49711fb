// Follows the feed across restarts and dead connections. It imports nothing, so any site may use it.

const RETRY_MS = 2000;
/** The server speaks at least every 15 seconds. */
const SILENCE_MS_MAX = 35000;
const HEAD_MS_MAX = 8000;

/**
 * Call `onEvent` with each event after the position `after` (by default, from now), once and in
 * order, and `onState` with whether the stream is open. Returns a function that stops it.
 *
 * If the store was restored from a backup, `onRestored` is called and it goes on from now.
 *
 * @param {Record<string, string> | string[][]} filters The feed's `league`, `match` and `type`.
 * @param {(event: any) => void} onEvent
 * @param {{ after?: number, onState?(isOpen: boolean): void, onRestored?(): void }} [options]
 */
export function follow(filters, onEvent, { after, onState, onRestored } = {}) {
  const stopping = new AbortController();
  /** @type {EventSource | undefined} */
  let source;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let attempts = 0;

  function close() {
    attempts++;
    clearTimeout(timer);
    source?.close();
  }

  // An EventSource would give up for good on a 503. The delay varies so that a crowd spreads out.
  function failed() {
    close();
    timer = setTimeout(open, RETRY_MS * (0.5 + Math.random()));
    onState?.(false);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(failed, SILENCE_MS_MAX);
  }

  async function open() {
    close();
    // A browser has six connections for a host, so a hidden tab gives its own back.
    if (document.hidden) return;
    const attempt = attempts;
    const head = await readHead().catch(() => undefined);
    if (attempt !== attempts) return;
    if (head === undefined) return failed();
    const wasRestored = after !== undefined && after > head;
    after = Math.min(after ?? head, head);
    listen();
    if (wasRestored) onRestored?.();
  }

  function listen() {
    const query = new URLSearchParams(filters);
    query.set("after", String(after));
    query.set("heartbeat", "event");
    source = new EventSource(new URL(`/v1/feed/stream?${query}`, import.meta.url));
    source.onopen = () => onState?.(true);
    source.onerror = failed;
    source.onmessage = ({ data }) => onEvent(take(data));
    source.addEventListener("heartbeat", ({ data }) => take(data));
    heard();
  }

  /** @param {string} data An event or a heartbeat: each says how far the reader has come. */
  function take(data) {
    const message = JSON.parse(data);
    after = message.position;
    heard();
    return message;
  }

  document.addEventListener("visibilitychange", open, { signal: stopping.signal });
  addEventListener("online", open, { signal: stopping.signal });
  open();
  return () => {
    stopping.abort();
    close();
  };
}

/** @returns {Promise<number | undefined>} A problem document has no position. */
async function readHead() {
  const url = new URL("/v1/feed/head", import.meta.url);
  const answer = await fetch(url, { signal: AbortSignal.timeout(HEAD_MS_MAX) });
  return (await answer.json()).position;
}
