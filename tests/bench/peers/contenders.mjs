// How each server is started, and how a table is played on it. `open` seats two players and a
// watcher, calls `heard(viewer)` for every update, and gives a function that sends an action.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "colyseus.js";
import { io } from "socket.io-client";
import WebSocket from "ws";
import { BUILD, SERVER } from "../../system/support/server.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const VIEWERS = [0, 1, 2];

async function inTurn(make) {
  const made = [];
  for (const viewer of VIEWERS) made.push(await make(viewer));
  return made;
}

async function dial(url) {
  const socket = new WebSocket(url).on("error", () => {});
  await once(socket, "open");
  return socket;
}

export const fogtable = {
  name: "Fogtable",
  command: (port, data) => [
    SERVER,
    "--listen",
    `127.0.0.1:${port}`,
    "--data",
    data,
    "--modules",
    here("modules"),
  ],
  async open(port, _, heard, wish = { module: "cards" }) {
    const body = JSON.stringify(wish);
    const table = await (
      await fetch(`http://127.0.0.1:${port}/api/tables`, { method: "POST", body })
    ).json();
    const invites = [table.seats.a, table.seats.b, table.watch];
    const held = [];
    let [id, pawn] = [0, 0];
    const sockets = await inTurn(async (viewer) => {
      const socket = await dial(`ws://127.0.0.1:${port}/t/${table.id}/ws`);
      socket.send(JSON.stringify({ type: "join", invite: invites[viewer].invite }));
      const { view } = JSON.parse((await once(socket, "message"))[0]);
      pawn = Number(Object.keys(view.pieces).at(-1));
      return socket;
    });
    for (const [viewer, socket] of sockets.entries()) {
      socket.send('{"type":"ping"}');
      await new Promise((done) =>
        socket.on("message", (text) => {
          const { type, patch, reason } = JSON.parse(text);
          assert.notEqual(type, "refused", reason);
          if (type === "pong") done();
          if (!patch || id === 0) return;
          if (patch.hand?.length)
            held[viewer] = Number(Object.keys(patch.pieces).findLast((key) => patch.pieces[key]));
          heard(viewer);
        }),
      );
    }
    return (seat, kind, spot) => {
      const action = {
        draw: { action: "draw", deck: "draw" },
        play: { action: "discard", piece: held[seat] },
        move: { action: "move", piece: pawn, to: "board", ...spot },
      }[kind];
      sockets[seat].send(JSON.stringify({ type: "act", id: id++, ...action }));
    };
  },
};

export const relay = {
  name: "bare relay",
  command: (port) => [join(BUILD, "tests/bench/relay"), `127.0.0.1:${port}`],
  async open(port, number, heard) {
    const sockets = await inTurn(async (viewer) =>
      (await dial(`ws://127.0.0.1:${port}/${number}`)).on("message", () => heard(viewer)),
    );
    return (seat, action, spot) => sockets[seat].send(JSON.stringify({ action, ...spot }));
  },
};

export const boardgame = {
  name: "boardgame.io",
  command: (port) => [process.execPath, here("boardgame-server.mjs"), port],
  async open(port, number, heard) {
    const match = `match-${number}`;
    let stateId = 0;
    const sockets = await inTurn(async (viewer) => {
      const settings = { transports: ["websocket"], forceNew: true, reconnection: false };
      const socket = io(`http://127.0.0.1:${port}/cards`, settings);
      socket.emit("sync", match, viewer < 2 ? String(viewer) : null, undefined, 2);
      await new Promise((done) => socket.once("sync", done));
      return socket.on("update", () => heard(viewer)).on("patch", () => heard(viewer));
    });
    return (seat, type, { x, y }) => {
      const payload = { type, args: type === "move" ? [x, y] : [], playerID: String(seat) };
      sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, stateId++, match, String(seat));
    };
  },
};

export const boardgameDelta = {
  ...boardgame,
  command: (port) => [...boardgame.command(port), "delta"],
};

export const colyseus = {
  name: "Colyseus",
  command: (port) => [process.execPath, here("colyseus-server.mjs"), port],
  async open(port, _, heard) {
    const client = new Client(`ws://127.0.0.1:${port}`);
    let [id, isPlaying] = [undefined, false];
    const rooms = await inTurn(async (seat) => {
      const room = await (id ? client.joinById(id, { seat }) : client.create("cards", { seat }));
      id = room.roomId;
      await new Promise((done) => room.onStateChange.once(done));
      room.onStateChange(() => isPlaying && heard(seat));
      return room;
    });
    return (seat, kind, spot) => {
      isPlaying = true;
      rooms[seat].send(kind, kind === "move" ? spot : undefined);
    };
  },
};
