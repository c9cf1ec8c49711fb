// A new token's link and QR code. The token is in the link's fragment, which browsers never send.

import { post } from "../api.js";
import { el, svg } from "../dom.js";
import { _ } from "../messages.js";
import { token } from "../token.js";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export async function handout(league, holder, link) {
  const input = el("input", { readonly: true, value: link, onfocus: () => input.select() });
  const copy = el(
    "button",
    {
      onclick: () => navigator.clipboard.writeText(link).then(() => (copy.textContent = _("Copied"))),
    },
    _("Copy"),
  );
  const code = await qrOf(league, link);
  return el(
    "section",
    { class: "handout card stack" },
    el("h2", { tabindex: -1 }, holder),
    code,
    el("div", { class: "link" }, el("label", {}, _("Link"), input), navigator.clipboard && copy),
    el(
      "p",
      { class: "muted" },
      _("It is shown this once. Whoever has it can write to the league until you revoke it."),
    ),
    loopbackWarning(),
  );
}

export const loopbackWarning = () =>
  LOOPBACK.test(location.hostname) &&
  el(
    "p",
    { class: "notice warn" },
    _("This address works on this computer only. For a phone, open the desk at an address that the phone can reach."),
  );

// The secret is shown this once, so the link must not be lost with the code.
export const qrOf = (league, link) =>
  post(`/leagues/${league}/desk/qr`, { link }, token()).then(qrCode, (problem) =>
    el("p", { class: "notice warn" }, _("No QR code: {problem}", { problem: problem.message })),
  );

function qrCode({ rows }) {
  const d = rows
    .flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  const props = {
    class: "qr",
    viewBox: `0 0 ${rows.length} ${rows.length}`,
    role: "img",
    "aria-label": _("The link as a QR code"),
  };
  return svg("svg", props, svg("path", { d }));
}
