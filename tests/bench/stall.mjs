// The worst delay at a table that plays alongside. It has a thread of its own, so that making the
// load does not count.
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { timeOf } from "./figures.mjs";
import { openTable } from "./load.mjs";

const INTERVAL_MS = 10;
const WARM_UP_MOVES = 50;

export async function worstDelayDuring(server, job) {
  const player = new Worker(new URL(import.meta.url), { workerData: { port: server.port } });
  await once(player, "message");
  await job();
  player.postMessage("stop");
  const [worst] = await once(player, "message");
  await player.terminate();
  return worst;
}

if (!isMainThread && workerData?.port) {
  const { move } = await openTable(workerData);
  for (let n = 0; n < WARM_UP_MOVES; n++) await move();
  const moves = [timeOf(move)];
  const pace = setInterval(() => moves.push(timeOf(move)), INTERVAL_MS);
  parentPort.postMessage("playing");
  await once(parentPort, "message");
  clearInterval(pace);
  parentPort.postMessage(Math.max(...(await Promise.all(moves))));
}
