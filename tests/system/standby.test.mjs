// PostgreSQL with a synchronous standby.
import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { copyAsStandby, freePort, startPostgres } from "../../scripts/cluster/programs.mjs";
import { comeBack, sitDown } from "./support/client.mjs";
import { serverFor } from "./support/fixtures.mjs";
import { request, untilStatus } from "./support/http.mjs";
import { DRAW, HAND_SIZE, PLAIN_DECK } from "./support/labyrinth.mjs";
import { scratchFolder } from "./support/server.mjs";

test("with a standby", async (whole) => {
  const folder = scratchFolder();
  chmodSync(folder, 0o711);
  const [first, second] = [join(folder, "primary"), join(folder, "standby")];
  const primary = await startPostgres(first, await freePort());
  whole.after(() => primary.stop("SIGQUIT"));
  copyAsStandby(primary, second);
  const port = await freePort();
  let standby = await startPostgres(second, port);
  whole.after(() => standby.stop("SIGQUIT"));
  primary.query("ALTER SYSTEM SET synchronous_standby_names = '*'");
  primary.query("SELECT pg_reload_conf()");
  const waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

  const url = primary.url.replace("@", `@127.0.0.1:${port},`);
  const serve = () => serverFor(whole, { env: primary.env, flags: ["--store", url] });
  const [server, leaving] = [await serve(), await serve()];
  const [party, other] = [await sitDown(server, PLAIN_DECK), await sitDown(leaving, PLAIN_DECK)];
  const cancelled = await sitDown(server, PLAIN_DECK);

  await whole.test("the server finds the primary, though the standby is named first", () =>
    party.us.act(DRAW, 1),
  );

  await standby.stop();
  await whole.test(
    "a commit whose wait for the standby is cancelled is not acknowledged",
    async () => {
      const answer = cancelled.us.attempt(DRAW, 1);
      while (primary.query(`SELECT pg_cancel_backend(pid) ${waiting}`) !== "t") await pause(20);
      assert.equal((await answer).code, "unavailable");
    },
  );

  await whole.test("one that hangs is refused, logged and counted, and SIGTERM works", async () => {
    const answers = Promise.all([party.us.attempt(DRAW, 2), cancelled.us.attempt(DRAW, 1)]);
    const unanswered = assert.rejects(other.us.attempt(DRAW, 1));
    await untilStatus(leaving, "/readyz", 503);
    assert.match((await request(leaving, "/metrics")).text, /^fogtable_commit_stalls_total 1$/m);
    await Promise.all([leaving.stop(), unanswered]);
    for (const { code } of await answers) assert.equal(code, "unavailable");
    assert.match(leaving.log(), /a commit has waited 2 seconds[\s\S]*synchronous standby/);
    assert.equal((await request(server, "/readyz")).status, 503);
  });

  await whole.test("when the standby is back, what was refused happens once", async () => {
    standby = await startPostgres(second, port);
    await untilStatus(server, "/readyz", 200);
    const { us } = await comeBack(server, party);
    await us.act(DRAW, 2);
    assert.equal(us.view.hand.length, HAND_SIZE + 2);
    await server.stop();
  });
});
