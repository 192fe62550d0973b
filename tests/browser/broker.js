// A real Mosquitto on loopback, with the project's configuration, and a site that is built for it.
import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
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

/** With an `account`, written `user:password`, it lets nobody else in, as a hosted broker does. */
export async function startBroker(account) {
  const [port, scratch] = [await freePort(), await mkdtemp(join(tmpdir(), "tictactoe-broker-"))];
  const template = await readFile(new URL("mosquitto.conf", FOLDER), "utf8");
  const configuration = join(scratch, "mosquitto.conf");
  const plainPort = await freePort();
  let text = template.replace("listener 1883", `listener ${plainPort}`).replace("listener 9001", `listener ${port}`);
  if (account) {
    const [[user, password], salt, file] = [account.split(":"), randomBytes(12), join(scratch, "passwords")];
    const hash = createHash("sha512").update(password).update(salt).digest("base64");
    await writeFile(file, `${user}:$6$${salt.toString("base64")}$${hash}\n`);
    // Started by root, Mosquitto reads it as another user.
    await chmod(scratch, 0o755);
    text = text.replace("allow_anonymous true\nacl_file acl", `password_file ${file}`);
  }
  await writeFile(configuration, text);
  let child;
  const broker = {
    port,
    plainPort,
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

export async function startLiveHost(broker, account = "") {
  const [user, password] = account.split(":");
  const login = account && `data-relay-user="${user}" data-relay-password="${password}" `;
  const host = await startHost(LIVE_SITE, "/");
  host.edit = (path, stored) =>
    path === "index.html"
      ? stored.toString().replaceAll("ws://relay.invalid", broker.url).replace("data-relay=", `${login}$&`)
      : stored;
  return host;
}
