/** The same as the version in deno.json, which a packed copy cannot import. */
export const VERSION = "0.2.0";
