// `./run cluster [PORT]`: PostgreSQL, two servers and HAProxy on loopback, until Ctrl-C.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort, listens, startHaproxy, startPostgres } from "./programs.mjs";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const port = Number(process.argv[2] ?? 8080);
// The user postgres, who runs root's database, may be unable to enter the checkout.
const usual =
  process.getuid() === 0 ? "/var/lib/postgresql/fogtable-cluster" : inCheckout("data/cluster");
const folder = process.env.FOGTABLE_CLUSTER_FOLDER ?? usual;

function refuse(complaint) {
  console.error(`run: ${complaint}\nusage: ./run cluster [PORT]`);
  process.exit(2);
}

if (!Number.isInteger(port) || port < 1 || port > 65535) refuse(`"${process.argv[2]}" is no port`);
if (await listens(port)) refuse(`the port ${port} is already in use`);

const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
const postgres = await startPostgres(folder, await freePort());
const servers = [];
process.on("exit", () => {
  for (const { child } of servers) child.kill();
});

async function startServer() {
  const own = await freePort();
  const flags = [
    "--listen",
    `127.0.0.1:${own}`,
    "--trust-proxy",
    "127.0.0.1",
    "--config",
    "/dev/null",
    "--store",
    postgres.url,
    "--modules",
    inCheckout("build/modules"),
  ];
  const child = spawn(inCheckout("build/server/fogtable"), flags, {
    env: { ...process.env, ...postgres.env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  const [greeting] = await Promise.race([once(child.stdout, "data"), ended]);
  if (child.exitCode !== null) process.exit(1);
  servers.push({ child, ended, port: own });
  return /#token=\w+/.exec(greeting)?.[0];
}

const token = (await startServer()) ?? "";
await startServer();
const proxy = await startHaproxy(
  port,
  servers.map((server) => server.port),
);
console.log(`Fogtable is at http://127.0.0.1:${port}/, and its tables are in ${folder}`);
if (token) console.log(`The operator's page is at http://127.0.0.1:${port}/operator${token}`);
console.log(
  `Its servers are the processes ${servers.map(({ child }) => child.pid).join(" and ")}. Kill one, and play goes on.`,
);

await stopped;
await proxy.stop();
for (const { child } of servers) child.kill();
await Promise.all(servers.map(({ ended }) => ended));
await postgres.stop();
