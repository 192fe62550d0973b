// The broker's configuration, as another MQTT client meets it, and the command that runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import mqtt from "mqtt";
import { freePort, isListening, startBroker, startLiveHost } from "./broker.js";
import { Table } from "./fixtures.js";
import { expect, inviteLive, NEEDS_BROKER, takeTurns, test } from "./friends-apart.js";
import { ROOT } from "./host.js";

// The broker stops before the browsers do.
test.use({ expectedErrors: /^WebSocket connection to/ });

const DAY_SECONDS = 24 * 60 * 60;

/** Subscribes as the game with this name would, and notes what comes. */
async function listen(broker, username, filters = [`tictactoe/${username}`]) {
  const client = await mqtt.connectAsync(broker.url, { username, protocolVersion: 5, reconnectPeriod: 0 });
  const heard = [];
  client.on("message", (topic, payload, packet) => heard.push(packet));
  await client.subscribeAsync(filters);
  /** Messages keep their order, so all that was sent before has come by then. */
  const texts = async () => {
    await client.publishAsync(`tictactoe/${username}`, "last");
    await expect.poll(() => String(heard.at(-1)?.payload)).toBe("last");
    return heard.map(({ payload }) => String(payload)).filter((text) => text !== "last");
  };
  return { client, heard, texts };
}

test("a wildcard shows no other game, and nobody writes to another's topic", NEEDS_BROKER, async ({ broker }) => {
  const owner = await listen(broker, "one");
  await owner.client.publishAsync("tictactoe/one", "kept", { retain: true });
  const other = await listen(broker, "two", ["#", "tictactoe/+", "tictactoe/one", "$SYS/#"]);
  const joker = await listen(broker, "+", ["#"]);
  await owner.client.publishAsync("tictactoe/one", "fresh");
  await owner.texts();
  await other.client.publishAsync("tictactoe/one", "forged");
  expect(await other.texts()).toEqual([]);
  expect(await owner.texts()).toEqual(["kept", "fresh"]);
  expect(joker.heard).toEqual([]);
});

test("the plain listener lets nobody in", NEEDS_BROKER, async ({ broker }) => {
  const options = { username: "one", protocolVersion: 5, reconnectPeriod: 0 };
  await expect(mqtt.connectAsync(`mqtt://127.0.0.1:${broker.plainPort}`, options)).rejects.toThrow("Not authorized");
});

test("a broker with accounts takes the site's password, and a wrong one is named", NEEDS_BROKER, async ({ device }) => {
  const broker = await startBroker("club:secret");
  const [right, wrong] = [await startLiveHost(broker, "club:secret"), await startLiveHost(broker, "club:other")];
  try {
    const [a, refused] = [await device(right.url), await device(wrong.url)];
    await takeTurns([a, await device(await inviteLive(a))], "b2 a1");
    await a.expectBoard("O...X....");
    await inviteLive(refused);
    await expect(refused.page.locator("#invite-how")).toContainText("refused the connection: NotAuthorized.");
  } finally {
    for (const host of [right, wrong]) host.stop();
    await broker.remove();
  }
});

test("a packet over the limit is not passed on", NEEDS_BROKER, async ({ broker }) => {
  const [{ client }, listener] = [await listen(broker, "one"), await listen(broker, "one")];
  // Newer versions drop the sender, and older ones just the packet.
  const settled = new Promise((resolve) => {
    client.on("close", resolve).on("message", (topic, payload) => payload.length === 1 && resolve());
  });
  for (const length of [16_500, 18_000, 1]) client.publish("tictactoe/one", "x".repeat(length));
  await settled;
  expect(Math.max(...(await listener.texts()).map((text) => text.length))).toBe(16_500);
});

test(
  "a game's messages expire after a day, the broker honours that, and rubbish harms no game",
  NEEDS_BROKER,
  async ({ device, broker, liveHost }) => {
    const frames = [];
    const spy = (page) =>
      page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(payload)));
    const a = await device(liveHost.url, spy);
    const b = await device(await inviteLive(a));
    const [topic, name] = /tictactoe\/([0-9a-f]{32})/.exec(Buffer.concat(frames).toString("latin1"));
    const { client, heard } = await listen(broker, name);
    await expect.poll(() => heard[0]?.retain).toBe(true);
    expect(heard[0].properties.messageExpiryInterval).toBeGreaterThan(DAY_SECONDS - 60);
    expect(heard[0].properties.messageExpiryInterval).toBeLessThanOrEqual(DAY_SECONDS);

    await takeTurns([a, b], "b2 a1");
    const old = heard[0].payload;
    for (const rubbish of ["", "version=2", old, old.subarray(1), Buffer.alloc(16_800)]) client.publish(topic, rubbish);
    await takeTurns([a, b], "c3 a3");
    await a.expectBoard("O...X.O.X");

    const brief = await listen(broker, "brief");
    await brief.client.publishAsync("tictactoe/brief", "old", {
      retain: true,
      properties: { messageExpiryInterval: 2 },
    });
    await brief.texts();
    const kept = async () => (await listen(broker, "brief")).texts();
    expect(await kept()).toEqual(["old"]);
    await expect.poll(kept).toEqual([]);
  },
);

test("serve --live plays on plain HTTP, and its broker stops with it", NEEDS_BROKER, async ({ launchOptions }) => {
  test.setTimeout(300_000);
  const port = await freePort();
  const options = ["xtask", "serve", "--live", "--host", "localhost", "--port", String(port)];
  const server = spawn("cargo", options, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const stopped = once(server, "exit");
  // Under another name than localhost, the page is not a secure context.
  const args = [...launchOptions.args, "--host-resolver-rules=MAP classroom.test 127.0.0.1"];
  const browser = await chromium.launch({ ...launchOptions, args });
  let relay;
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), stopped]);
    expect(line).toContain(`http://localhost:${port}/`);
    const [a, b] = [new Table(await browser.newPage()), new Table(await browser.newPage())];
    await a.open(`http://classroom.test:${port}/`);
    expect(await a.page.evaluate(() => [isSecureContext, !!crypto.subtle])).toEqual([false, false]);
    await b.open(await inviteLive(a));
    await takeTurns([a, b], "b2 a1");
    await a.expectBoard("O...X....");
    relay = new URL(await a.page.locator("html").getAttribute("data-relay"));
  } finally {
    await browser.close();
    server.kill();
    await stopped;
  }
  expect(await isListening(Number(relay.port))).toBe(false);
});
