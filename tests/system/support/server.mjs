// Runs the real server for a test. FOGTABLE_BUILD names the build folder (default: build/).
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const BUILD = resolve(ROOT, process.env.FOGTABLE_BUILD ?? "build");
export const SERVER = join(BUILD, "server", "fogtable");
export const MODTOOL = join(BUILD, "modtool", "modtool");
export const PLAIN_MODTOOL = join(ROOT, "build", "modtool", "modtool");
export const MODULES = join(BUILD, "modules");
export const IS_SANITIZED = BUILD.endsWith("sanitized");

const SANITIZER_REPORT = /Sanitizer|runtime error:/;
const PATIENCE_MS = 60_000;

// No test takes the settings of a server that is installed on this machine.
process.env.FOGTABLE_CONFIG = "/dev/null";

const running = new Set();
const folders = [];

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A new empty folder that is removed when the test process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fogtable-"));
  folders.push(folder);
  return folder;
}

// Nor does it leave files in the cache of whoever runs it.
process.env.CACHE_DIRECTORY = scratchFolder();

/**
 * Starts a server on loopback and resolves once it is ready.
 *
 * `url` has no slash at its end. `stop()` sends SIGTERM and rejects unless the server ends cleanly;
 * `kill()` is `kill -9`. Both wait for the end, reject after a sanitizer's report, and do nothing
 * more once the server is gone. To restart a server, pass its `data` and `port` again.
 * A `data`, `modules` or `port` of null leaves that flag out.
 *
 * @param {{data?: string | null, modules?: string | null, port?: number | null, flags?: string[], env?: object, cwd?: string, program?: string}} [settings]
 */
export async function startServer(settings = {}) {
  const { data = scratchFolder(), modules = MODULES, port = 0, flags = [] } = settings;
  const named = { listen: port === null ? null : `127.0.0.1:${port}`, data, modules };
  const place = Object.entries(named).flatMap(([flag, value]) =>
    value ? [`--${flag}`, value] : [],
  );
  const child = spawn(settings.program ?? SERVER, [...place, ...flags], {
    cwd: settings.cwd,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...settings.env },
  });
  running.add(child);

  let output = "";
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    errors += text;
  });
  const ended = new Promise((done) => child.on("close", (code, signal) => done(signal ?? code)));
  ended.then(() => running.delete(child));

  /** @type {string} */
  const url = await new Promise((done, fail) => {
    child.on("error", fail);
    ended.then((how) =>
      fail(new Error(`the server ended (${how}) before it was ready\n${errors}`)),
    );
    child.stdout.setEncoding("utf8").on("data", (text) => {
      output += text;
      const address = /(https?:\/\/\S+:\d+)\//.exec(output);
      if (address) done(address[1]);
    });
  });

  let signalled = false;
  /** @param {NodeJS.Signals} signal @param {number | string} expected */
  async function end(signal, expected) {
    if (signalled) return void (await ended);
    signalled = true;
    child.kill(signal);
    const deadline = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    const how = await ended;
    clearTimeout(deadline);
    if (how !== expected || SANITIZER_REPORT.test(errors)) {
      throw new Error(`after ${signal} the server ended with ${how}\n${errors}`);
    }
  }

  return {
    url,
    port: Number(new URL(url).port),
    data,
    pid: child.pid,
    /** The operator's token, if this start has printed one. */
    token: /#token=(\w+)/.exec(output)?.[1],
    /** All that the server has printed so far. */
    log: () => output + errors,
    /** The part of it on standard error. */
    errors: () => errors,
    /** @param {NodeJS.Signals} [signal] */
    stop: (signal = "SIGTERM") => end(signal, 0),
    kill: () => end("SIGKILL", "SIGKILL"),
  };
}
