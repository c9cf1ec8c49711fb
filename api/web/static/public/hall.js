// The hall's page: printing it, and turning its pages on a screen that nobody attends.

const TURN_MS = 10000;
const OVERLAP = 0.15;

const root = document.documentElement;
const [printing, screen] = ["print", "screen"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

printing.hidden = false;
printing.addEventListener("click", () => print());
screen.hidden = !document.fullscreenEnabled;
screen.addEventListener("click", () => root.requestFullscreen());

setInterval(() => {
  if (!document.fullscreenElement) return;
  const isAtTheEnd = scrollY + innerHeight >= root.scrollHeight - 1;
  scrollTo({ top: isAtTheEnd ? 0 : scrollY + innerHeight * (1 - OVERLAP), behavior: "smooth" });
}, TURN_MS);
