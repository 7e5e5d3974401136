// Clients that misbehave. Each kind does one round at a table of its own, and cleans up after it.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { range } from "./fixtures.mjs";
import { createTable } from "./http.mjs";

/** The most that the process has had in memory. */
export function peakMegabytes({ pid }) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
}

/** A bare connection. `answer` resolves, once it has closed, to all that the server sent. */
export async function dial(server, localAddress) {
  const line = connect({ port: server.port, host: "127.0.0.1", localAddress, noDelay: true });
  let heard = "";
  line.on("error", () => {}).on("data", (bytes) => (heard += bytes.toString("latin1")));
  line.answer = new Promise((done) => line.on("close", () => done(heard)));
  await once(line, "connect");
  return line;
}

/** The head of a POST whose body is yet to come. */
export const posting = (path, length) =>
  `POST ${path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: ${length}\r\n\r\n`;

export const written = (line, bytes) => new Promise((done) => line.write(bytes, done));

async function enter(server, table, invite) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/t/${table.id}/ws`);
  await once(
    socket.on("error", () => {}),
    "open",
  );
  socket.send(JSON.stringify({ type: "join", invite }));
  return socket;
}

async function seated(server, table) {
  const sockets = [];
  for (const { invite } of Object.values(table.seats)) {
    sockets.push(await enter(server, table, invite));
    await once(sockets.at(-1), "message");
  }
  return sockets;
}

const chat = (id) => JSON.stringify({ type: "act", id, action: "chat", text: "😀".repeat(500) });

/** Sends without waiting for answers, until that many have come or the round is up. */
async function flood(socket, messages, patience) {
  let left = messages.length;
  const answered = new Promise((done) => {
    socket.on("close", done).on("message", (text) => {
      if (!text.includes('"type":"patch"') && --left === 0) done();
    });
  });
  for (const message of messages) socket.send(message);
  await Promise.race([answered, sleep(patience, undefined, { ref: false })]);
}

/** `random(n)` is a whole number below n. */
const KINDS = {
  async "stop reading"(server, table, random) {
    const deaf = await Promise.all(range(30).map(() => enter(server, table, table.watch.invite)));
    for (const socket of deaf) socket.pause();
    const seats = await seated(server, table);
    await flood(seats[0], range(3000 + random(500)).map(chat), 3000);
    for (const socket of [...deaf, ...seats]) socket.terminate();
  },

  async trickle(server, _table, random) {
    const lines = await Promise.all(range(300).map(() => dial(server)));
    const text = `${posting("/api/tables", 999)}${" ".repeat(20)}`;
    const starts = lines.map(() => random(text.length - 20));
    for (const [i, line] of lines.entries()) line.write(text.slice(0, starts[i]));
    for (const step of range(20)) {
      for (const [i, line] of lines.entries()) line.write(text[starts[i] + step]);
      await sleep(20);
    }
    for (const line of lines) line.destroy();
  },

  async flood(server, table, random) {
    const seats = await seated(server, table);
    const junk = ['{"type":"ping"}', "{", JSON.stringify({ type: "act", x: range(900) })];
    const messages = range(3000).map((id) => (random(2) ? chat(id) : junk[random(junk.length)]));
    await Promise.all(seats.map((socket) => flood(socket, messages, 1000)));
    for (const socket of seats) socket.terminate();
  },

  async reconnect(server, table, random) {
    const visit = async () => {
      const socket = await enter(server, table, table.watch.invite);
      if (random(2)) await once(socket, "message");
      socket.terminate();
    };
    for (const _ of range(20)) await Promise.all(range(50).map(visit));
  },

  async upload(server, _table, random) {
    const megabyte = Buffer.alloc(1 << 20, random(256));
    const lines = await Promise.all(range(16).map(() => dial(server)));
    for (const line of lines) line.write(posting("/api/saves", 60 << 20));
    for (const _ of range(16)) await Promise.all(lines.map((line) => written(line, megabyte)));
    for (const line of lines) line.destroy();
  },
};

export const BESIEGERS = Object.keys(KINDS);

/** One round, and more until the seconds have passed. */
export async function besiege(server, kind, seconds) {
  let state = 1;
  const random = (below) => {
    state = (state * 48271) % 0x7fffffff;
    return state % below;
  };
  const end = performance.now() + seconds * 1000;
  do await KINDS[kind](server, await createTable(server), random);
  while (performance.now() < end);
}
