// The `path` of an `awaiting`: keys and indexes that lead into a report.

export const at = (report, path) => path.reduce((part, step) => part?.[step], report);

/** Set a value, making the objects and lists on the way to it. */
export function put(report, [step, ...rest], value) {
  if (!rest.length) report[step] = value;
  else put((report[step] ??= typeof rest[0] === "number" ? [] : {}), rest, value);
}
