// A light client for the benchmark: it keeps no view.
import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { createTable } from "../system/support/http.mjs";

/** Joins a table. `ask` sends a message and resolves to its answer. */
export async function connect(server, table, credentials) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/t/${table.id}/ws`);
  const line = [];
  const viewer = {
    ask(message) {
      socket.send(JSON.stringify(message));
      return new Promise((done) => line.push(done));
    },
  };
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (!["patch", "presence"].includes(message.type)) line.shift()(message);
  });
  await once(socket, "open");
  const welcome = await viewer.ask({ type: "join", ...credentials });
  assert.equal(welcome.type, "welcome", welcome.reason);
  return Object.assign(viewer, { key: welcome.key, view: welcome.view });
}

/** A Labyrinth table with two players and a watcher, at which one card is moved to and fro. */
export async function openTable(server) {
  const table = await createTable(server);
  const viewers = [];
  for (const { invite } of [table.watch, table.seats.jihadist, table.seats.us]) {
    viewers.push(await connect(server, table, { invite }));
  }
  const mover = viewers[2];
  let moves = 0;
  let piece = Number(Object.entries(mover.view.pieces).find(([, { id }]) => id)[0]);

  async function move() {
    const spot = { x: 200 + (moves % 300), y: 300 };
    const answer = await mover.ask({ type: "act", id: moves++, action: "move", piece, ...spot });
    assert.equal(answer.type, "ack", answer.reason);
    return answer.patch;
  }

  // The card gets a new handle as it leaves the hand.
  const { pieces } = await move();
  piece = Number(Object.keys(pieces).find((handle) => pieces[handle]?.zone === "table"));
  return { table, key: mover.key, move };
}
