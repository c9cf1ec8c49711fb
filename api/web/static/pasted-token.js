// A token as people paste it.

const SECRET = /tuo_[\w-]{43}/;

/**
 * Without the quotes, spaces and invisible marks of a message, or the link around it.
 * @type {(pasted: string) => string}
 */
export const bareToken = (pasted) => {
  const bare = pasted.replace(/[^\w-]/g, "");
  return bare.match(SECRET)?.[0] ?? bare;
};
