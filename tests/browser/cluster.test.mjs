// Browsers behind HAProxy, when the server of their table dies.
import { test } from "node:test";
import { freePort, startHaproxy } from "../../scripts/cluster/programs.mjs";
import { postgresFor } from "../system/support/cluster.mjs";
import { createTable, request } from "../system/support/http.mjs";
import { openClub } from "./support/club.mjs";
import { choose, counts, handCards, pileHolds, sit, zone } from "./support/player.mjs";

const club = openClub();

test("a table opens on the other server, and its players need do nothing", async (t) => {
  const database = (await postgresFor(t)).database();
  const servers = [await database.serve(t), await database.serve(t)];
  const proxy = await startHaproxy(
    await freePort(),
    servers.map(({ port }) => port),
  );
  t.after(() => proxy.stop());
  const { id, seats } = await createTable(servers[0]);
  const link = ({ url }) => `${club.adopt(proxy.port)}/t/${id}${new URL(url).hash}`;
  const [ann, bob] = await Promise.all(
    Object.values(seats).map(async (seat) => sit(await club.visitor(), link(seat))),
  );
  await counts(handCards(ann), 9);

  for (const server of servers) {
    if ((await request(server, "/healthz")).json.open_tables > 0) await server.kill();
  }
  await ann.getByText("Connection lost").waitFor();
  await choose(zone(ann, "draw"), "Draw a card");
  await counts(handCards(ann), 10);
  await pileHolds(bob, "draw", 121 - 19);
});
