// Mosquitto behind nginx, as docs/live.md sets up a public site.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import mqtt from "mqtt";
import { freePort, isListening, startLiveHost } from "../browser/broker.js";
import { test as base, expect, inviteLive, takeTurns } from "../browser/friends-apart.js";
import { ROOT } from "../browser/host.js";

const NGINX = process.env.TICTACTOE_NGINX || "nginx";
/** Where an unpacked Debian package has it. */
const STREAM_MODULE = join(dirname(NGINX), "usr/lib/nginx/modules/ngx_stream_module.so");
const SELF_SIGNED = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";

const test = base.extend({
  nginx: async ({ broker }, use, { outputDir: folder }) => {
    await mkdir(folder, { recursive: true });
    execFileSync("openssl", SELF_SIGNED.split(" "), { cwd: folder, stdio: "ignore" });
    const port = await freePort();
    const ours = (await readFile(new URL("xtask/broker/nginx.conf", ROOT), "utf8"))
      .replace("listen 8884", `listen 127.0.0.1:${port}`)
      .replace(":9001", `:${broker.port}`)
      .replaceAll("/etc/ssl/example.org/", "");
    const module = existsSync(STREAM_MODULE) ? `load_module ${STREAM_MODULE};` : "";
    const rest = "daemon off; master_process off; pid nginx.pid; error_log stderr alert; events {}";
    await writeFile(join(folder, "nginx.conf"), [module, rest, ours].join("\n"));
    const child = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
    await expect.poll(() => isListening(port)).toBe(true);
    await use({ url: `wss://127.0.0.1:${port}` });
    if (child.kill()) await once(child, "exit");
  },
});

// nginx stops before the browsers do.
test.use({ ignoreHTTPSErrors: true, expectedErrors: /^WebSocket connection to/ });

const connect = ({ url }) =>
  mqtt.connectAsync(url, { username: "one", protocolVersion: 5, reconnectPeriod: 0, rejectUnauthorized: false }, false);

test("two browsers play over TLS", async ({ nginx, device }) => {
  const host = await startLiveHost(nginx);
  try {
    const a = await device(host.url);
    const b = await device(await inviteLive(a));
    await takeTurns([a, b], "b2 a1 c3");
    await b.expectBoard("O...X...X");
  } finally {
    host.stop();
  }
});

test("a flood is slowed to 10 KB a second, and none of it is lost", async ({ nginx }) => {
  const client = await connect(nginx);
  let heard = 0;
  client.on("message", () => heard++);
  await client.subscribeAsync("tictactoe/one");
  const start = performance.now();
  for (let sent = 0; sent < 60; sent++) client.publish("tictactoe/one", Buffer.alloc(1024));
  await expect.poll(() => heard, { timeout: 60_000, intervals: [100] }).toBe(60);
  // A slow machine only adds to this. Without the limit it takes well under a second.
  expect(performance.now() - start).toBeGreaterThan(3000);
});

test("one address gets 100 connections, and another once one is closed", async ({ nginx }) => {
  const clients = [];
  while (clients.length < 100) clients.push(await connect(nginx));
  await expect(connect(nginx)).rejects.toThrow();
  await clients[0].endAsync();
  await expect(() => connect(nginx)).toPass();
});
