// What a move costs on PostgreSQL, as ratios to SQLite.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { postgresFor } from "../system/support/cluster.mjs";
import { range } from "../system/support/fixtures.mjs";
import { BUILD, startServer } from "../system/support/server.mjs";
import { cpuMicroseconds } from "./figures.mjs";
import { openTable } from "./load.mjs";

const [TABLES, MOVES] = [200, 500];

/** The CPU time of a move, in the server and in whatever else `others` lists. */
async function play(server, others = () => []) {
  const tables = await Promise.all(range(TABLES).map(() => openTable(server)));
  const processes = [server, ...others()];
  const cpu = () => processes.reduce((sum, each) => sum + cpuMicroseconds(each), 0);
  const before = cpu();
  await Promise.all(
    tables.map(async ({ move }) => {
      for (const _ of range(MOVES)) await move();
    }),
  );
  const spent = cpu() - before;
  await server.stop();
  return spent / (TABLES * MOVES);
}

export async function benchStores(report) {
  const data = mkdtempSync(join(BUILD, "bench-"));
  const endings = [() => rmSync(data, { recursive: true })];
  const scope = { after: (ending) => endings.unshift(ending) };
  try {
    const local = await play(await startServer({ data }));
    const database = (await postgresFor(scope)).database();
    const size = () => Number(database.query("SELECT pg_database_size(current_database())"));
    const empty = size();
    const backends = () =>
      database
        .query("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
        .split("\n")
        .map((pid) => ({ pid }));
    const shared = await play(await database.serve(scope), backends);
    report("CPU for a move on PostgreSQL, its own included, to SQLite", shared, local, "µs");
    const sizes = [size() - empty, statSync(join(data, "fogtable.db")).size];
    report(
      "disk for a move on PostgreSQL, to SQLite",
      ...sizes.map((all) => all / (TABLES * MOVES)),
      "bytes",
    );
  } finally {
    for (const ending of endings) await ending();
  }
}
