// Starts Swagger UI. Its own resolver reads the whole document again for each operation that is
// opened, which freezes the page for seconds, so it is given one that follows only what it needs.

/**
 * The part with each reference replaced by its schema, except where a schema holds itself.
 * @param {any} part
 * @param {Record<string, object>} schemas
 * @param {string[]} within
 * @returns {any}
 */
function inlined(part, schemas, within = []) {
  if (Array.isArray(part)) return part.map((each) => inlined(each, schemas, within));
  if (part === null || typeof part !== "object" || within.includes(part.$ref)) return part;
  const { $ref, ...rest } = part;
  const own = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, inlined(value, schemas, within)]),
  );
  if (!$ref) return own;
  const schema = inlined(schemas[$ref.split("/").pop()], schemas, [...within, $ref]);
  return { ...schema, ...own, $$ref: $ref };
}

/**
 * @param {any} whole
 * @param {string[]} path
 */
async function resolveSubtree(whole, path) {
  const part = path.reduce((parent, key) => parent?.[key], whole);
  return { spec: inlined(part, whole.components.schemas), errors: [] };
}

/** @type {any} */ (globalThis).SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
  // Colouring the examples of a report would take thirty thousand elements.
  syntaxHighlight: false,
  plugins: [() => ({ fn: { resolveSubtree } })],
});
