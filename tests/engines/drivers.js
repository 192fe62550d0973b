// Real Firefox and WebKit, over WebDriver. Playwright would need its own patched builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test as base } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_MS = 30_000;

function find(...names) {
  const folders = (process.env.TICTACTOE_ENGINES_PATH ?? process.env.PATH).split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is missing: run cargo xtask test --all-browsers`);
  return found;
}

/** Starts a program, and adds its end to `endings`. */
function start(endings, program, args, options) {
  const child = spawn(find(program), args, { stdio: "ignore", ...options });
  endings.push(() => child.kill());
  return child;
}

async function connect(endings, server, env, capabilities) {
  const port = await findFreePort("127.0.0.1");
  start(endings, server, [`--port=${port}`], { env: { ...process.env, ...env } });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, START_MS);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities(capabilities)
    .build();
  endings.push(() => driver.quit());
  return driver;
}

/** Each opens its browser. */
export const ENGINES = {
  Firefox: (endings) => {
    const options = { binary: find("firefox-esr", "firefox"), args: ["-headless"] };
    return connect(endings, "geckodriver", {}, { browserName: "firefox", "moz:firefoxOptions": options });
  },

  WebKit: async (endings) => {
    // It has no headless mode. Xvfb picks a free display, and prints its number.
    const screen = start(endings, "Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(screen.stdout, "data");
    const env = { DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11" };
    return connect(endings, "WebKitWebDriver", env, { browserName: "MiniBrowser" });
  },
};

/** What a test adds to `endings` is run in reverse, also after a failure. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  endings: async ({}, use) => {
    const endings = [];
    await use(endings);
    for (const end of endings.reverse()) await Promise.allSettled([end()]);
  },
});
