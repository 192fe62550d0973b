// A real Mosquitto on loopback, with the project's configuration, and a site that is built for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT, startHost } from "./host.js";

const FOLDER = new URL("xtask/broker/", ROOT);
/** `cargo xtask test` builds it, for the relay `ws://relay.invalid`. */
const LIVE_SITE = new URL("target/live-site/", ROOT);

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const isListening = (port, host = "127.0.0.1") =>
  new Promise((resolve) => {
    const socket = connect(port, host, () => (socket.destroy(), resolve(true)));
    socket.on("error", () => resolve(false));
  });

export async function startBroker() {
  const [port, scratch] = [await freePort(), await mkdtemp(join(tmpdir(), "tictactoe-broker-"))];
  const template = await readFile(new URL("mosquitto.conf", FOLDER), "utf8");
  const configuration = join(scratch, "mosquitto.conf");
  const plain = template.replace("listener 1883", `listener ${await freePort()}`);
  await writeFile(configuration, plain.replace("listener 9001", `listener ${port}`));
  let child;
  const broker = {
    port,
    url: `ws://127.0.0.1:${port}`,
    /** Each start is empty. */
    async start() {
      const program = process.env.TICTACTOE_MOSQUITTO || "mosquitto";
      child = spawn(program, ["-c", configuration], { cwd: FOLDER, stdio: ["ignore", "ignore", "inherit"] });
      await once(child, "spawn");
      while (!(await isListening(port))) {
        if (child.exitCode !== null) throw new Error("Mosquitto has stopped");
        await pause(20);
      }
    },
    /** At once, so that it publishes no wills. */
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    remove: () => broker.stop().then(() => rm(scratch, { recursive: true })),
  };
  await broker.start();
  return broker;
}

export async function startLiveHost(broker) {
  const host = await startHost(LIVE_SITE, "/");
  host.edit = (path, stored) =>
    path === "index.html" ? stored.toString().replaceAll("ws://relay.invalid", broker.url) : stored;
  return host;
}
