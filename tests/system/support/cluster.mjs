// A real PostgreSQL for a test file, and servers on it.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { freePort, startPostgres } from "../../../scripts/cluster/programs.mjs";
import { serverFor } from "./fixtures.mjs";
import { scratchFolder } from "./server.mjs";

export async function postgresFor(t) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o711);
  let postgres = await startPostgres(join(folder, "postgres"), port);
  t.after(() => postgres.stop());
  let count = 0;
  return {
    env: postgres.env,
    crash: () => postgres.stop("SIGQUIT"),
    async start() {
      postgres = await startPostgres(join(folder, "postgres"), port);
    },
    /** An empty database, with ways to ask it and to serve it. */
    database() {
      const name = `test_${++count}`;
      postgres.query(`CREATE DATABASE ${name}`);
      const url = postgres.url.replace(/postgres$/, name);
      const serve = (test, { flags = [], ...settings } = {}) =>
        serverFor(test, {
          ...settings,
          env: { ...postgres.env, ...settings.env },
          flags: ["--store", url, ...flags],
        });
      return { url, serve, query: (sql) => postgres.query(sql, url) };
    },
  };
}
