const script = globalThis.document?.querySelector('script[src$="/app.js"]')?.getAttribute("src");

/** The path under which the server is reached, such as "/games"; or "". */
export const BASE = script?.slice(0, -"/app.js".length) ?? "";

/** Every address on the server goes through this. */
export const at = (path: string) => BASE + path;
