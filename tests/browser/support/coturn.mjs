// A real TURN server, which listens and relays on loopback alone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { scratchFolder } from "../../system/support/server.mjs";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  const answer = await once(socket, "connect").catch(() => false);
  socket.destroy();
  return answer !== false;
}

export async function startCoturn(secret) {
  const [port, folder] = [await freePort(), scratchFolder()];
  const flags = [
    ...["-n", "--no-cli", "--no-tls", "--no-dtls", "--realm=fogtable.test", "--log-file=stdout"],
    ...["--listening-ip=127.0.0.1", "--relay-ip=127.0.0.1", "--allow-loopback-peers"],
    ...[`--listening-port=${port}`, "--use-auth-secret", `--static-auth-secret=${secret}`],
    ...[`--pidfile=${join(folder, "pid")}`, `--userdb=${join(folder, "users")}`],
  ];
  const child = spawn("turnserver", flags, { stdio: "ignore" });
  const stop = () => child.kill("SIGKILL");
  process.on("exit", stop);
  await once(child, "spawn");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`turnserver ended with ${child.exitCode}`);
    await pause(50);
  }
  return { url: `turn:127.0.0.1:${port}`, stop };
}
