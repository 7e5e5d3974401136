// What many tests of the server set up.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before } from "node:test";
import { IS_SANITIZED, startServer } from "./server.mjs";

/** A flag of `prlimit`: 256 MB, but no cap for a sanitizer, which reserves terabytes. */
export const MEMORY_CAP = IS_SANITIZED ? "--data=unlimited" : `--data=${256 << 20}`;

/** One server for all tests of the enclosing `describe`. Its fields are there once they run. */
export function sharedServer(settings) {
  const server = {};
  before(async () => Object.assign(server, await startServer(settings)));
  after(() => server.stop());
  return server;
}

/** A server that must end cleanly when the test does. */
export async function serverFor(t, settings) {
  const server = await startServer(settings);
  t.after(() => server.stop());
  return server;
}

/** The same, under the cap on memory. */
export async function cappedServer(t, settings) {
  const server = await serverFor(t, settings);
  execFileSync("prlimit", [`--pid=${server.pid}`, MEMORY_CAP]);
  return server;
}

/** Makes every write of the server to a file fail, as a full disk does. Returns the remedy. */
export function breakDisk(server) {
  const limit = (size) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${size}:`]);
  limit(0);
  return () => limit("unlimited");
}

/** Runs SQL on a data folder, and returns the rows. */
export function query(data, sql) {
  const rows = execFileSync("sqlite3", ["-json", join(data, "fogtable.db"), sql]).toString();
  return JSON.parse(rows || "[]");
}

export const range = (count) => Array.from({ length: count }, (_, i) => i);
