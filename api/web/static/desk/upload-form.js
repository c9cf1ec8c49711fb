// Uploading a file. It is tried first, and stored only once the commissioner has seen how it reads.

import { el, fill } from "../dom.js";
import { _ } from "../messages.js";
import { ask } from "./asking.js";
import { controlsOf, grid, inputs } from "./inputs.js";
import { task } from "./task.js";
import { added, fieldName, previewOf } from "./upload-preview.js";

/** @import { Desk, Json, Spec } from "./shapes.js" */

/** @type {Spec} */
const ENCODING = {
  name: "encoding",
  label: _("Encoding"),
  hint: _("If letters come out wrong."),
  options: [
    ["utf-8", _("Unicode (UTF-8)")],
    ["cp1252", _("Western European (Windows)")],
    ["mac_roman", _("Western European (Mac)")],
    ["cp850", _("Western European (DOS)")],
    ["cp1250", _("Central European")],
    ["cp1257", _("Baltic")],
    ["cp1251", _("Cyrillic")],
    ["cp1253", _("Greek")],
    ["cp1254", _("Turkish")],
    ["cp932", _("Japanese")],
  ],
};

/** @type {Spec} */
export const DATE_ORDER = {
  name: "dates",
  label: _("03/04 means"),
  options: [
    ["day_first", _("3 April")],
    ["month_first", _("4 March")],
  ],
};

/**
 * @typedef {object} Upload
 * @property {string} title
 * @property {string} about
 * @property {string} kind The last part of its route.
 * @property {string} file What the file is called in the form.
 * @property {Spec[]} [hints] The route's own parameters.
 * @property {unknown[]} [more] It stands above the file.
 */

/** @type {(desk: Desk, upload: Upload) => HTMLElement} */
export const uploadForm = (desk, { title, about, kind, file, hints = [], more }) => {
  const chosen = inputs([{ name: "file", label: file, kind: "file", required: true }]);
  const [picker] = controlsOf(chosen.nodes[0]);
  const how = inputs([...hints, ENCODING]);
  const columns = columnChoices();
  const summary = el("summary", {}, _("How to read the file"));
  const reading = el("details", {}, summary, el("div", { class: "stack" }, grid(how.nodes), columns.node));
  picker.addEventListener("change", columns.forget);
  return task(desk, {
    title,
    about,
    parts: [more, chosen.nodes, reading],
    action: _("Preview the file"),
    async send() {
      const bytes = await contentsOf(picker);
      const query = new URLSearchParams([...Object.entries(how.read()), ...columns.read()]);
      const path = `imports/${kind}?${query}`;
      const tried = await desk.post(`${path}&dry_run=true`, bytes).catch((problem) => {
        columns.offer(problem.document);
        reading.open = true;
        throw problem;
      });
      columns.offer(tried);
      const answers = [_("Import"), _("Read it another way")];
      const { answer } = await ask({ title: _("Import this file?"), body: previewOf(tried), answers });
      if (!answer) return added(await desk.post(path, bytes));
      reading.open = true;
      summary.focus();
      return "";
    },
  });
};

/**
 * A copy, so that what is imported is what was shown. A browser will not read a file saved since.
 * @type {(picker: HTMLInputElement) => Promise<Blob>}
 */
const contentsOf = async (picker) => {
  try {
    return new Blob([await /** @type {FileList} */ (picker.files)[0].arrayBuffer()]);
  } catch {
    picker.value = "";
    throw new Error(_("The file has changed since you chose it. Choose it again."));
  }
};

/** Which column is which: for each heading of the file, the field that it is read as. */
const columnChoices = () => {
  const node = el("fieldset", { hidden: true });
  /** @type {Map<string, string>} Field to heading, as he has said. An empty one is not read. */
  const said = new Map();

  /** @type {(answer: Json) => void} */
  const offer = ({ headings = [], columns = {}, fields = [] }) => {
    if (!headings.length || !fields.length) return;
    const options = [["", _("Not read")], ...fields.map((/** @type {string} */ field) => [field, fieldName(field)])];
    /** @type {(heading: string) => HTMLElement} */
    const choice = (heading) => {
      let field = Object.keys(columns).find((own) => columns[own] === heading) ?? "";
      const { nodes, read } = inputs([{ name: "column", label: heading, options, value: field }]);
      nodes[0].addEventListener("change", () => {
        if (field && (said.get(field) ?? heading) === heading) said.set(field, "");
        field = read().column;
        if (field) said.set(field, heading);
      });
      return nodes[0];
    };
    fill(node, el("legend", {}, _("Which column is which")), grid(headings.filter(Boolean).map(choice)));
    node.hidden = false;
  };

  const forget = () => {
    said.clear();
    fill(node).hidden = true;
  };

  return { node, offer, forget, read: () => [...said].map((pair) => ["column", pair.join(":")]) };
};
