import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { expect, Table, test } from "./fixtures.js";
import { DIST, DOWNLOAD_BUDGET, startHost } from "./host.js";

const [FIRST] = /build-[0-9a-f]{12}/.exec(readFileSync(new URL("index.html", DIST), "utf8"));
const SECOND = "build-222222222222";
const STAMPED = ["index.html", "pkg/tictactoe.js", "pkg/tictactoe_bg.wasm"];

/** Serves a second build, but for the files that have not `arrived`. */
function deploy(host, arrived = () => true) {
  host.edit = (path, stored) =>
    stored && arrived(path) ? Buffer.from(stored.toString("latin1").replaceAll(FIRST, SECOND), "latin1") : stored;
}

const untilStored = (page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The builds of the page and of its bindings. */
const builds = (page) =>
  page.evaluate(async () => {
    const { build_stamp } = await import("./pkg/tictactoe.js");
    return [...new Set([document.documentElement.dataset.stamp, build_stamp])];
  });

/** Settles once the browser has installed the host's service worker, or given it up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
  });

async function visit(table, host) {
  await table.open(host.url);
  await untilStored(table.page);
}

async function playComputer(table) {
  await table.playAgainst("best");
  await table.play("a1");
  await table.expectBoard("X...O....");
}

test("a first visit, with all that it stores, stays within the budget", async ({ unopenedTable: table, host }) => {
  await visit(table, host);
  await playComputer(table);
  await table.button("Hint").click();
  await expect(table.message).toContainText("Press Hint again");
  expect(host.sent.map(({ path }) => path)).toEqual(expect.arrayContaining([...STAMPED, "www/icon-512.png"]));
  expect(host.bytesSent()).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
});

test("the site can be installed", async ({ site, launchOptions }, info) => {
  // Nothing installs from a private window, which is what the other tests have.
  const browser = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  try {
    const page = await browser.newPage();
    await new Table(page).open(site);
    const tab = await browser.newCDPSession(page);
    expect(await tab.send("Page.getAppManifest")).toMatchObject({ errors: [], manifest: { startUrl: site } });
    expect(await tab.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  } finally {
    await browser.close();
  }
});

test("after one visit, the computer, the coach and links work offline", async ({ unopenedTable, host, context }) => {
  await visit(unopenedTable, host);
  host.stop();
  await context.setOffline(true);
  const table = new Table(await context.newPage());
  await table.open(host.url);
  await playComputer(table);
  await table.button("Hint").click();
  await expect(table.message).toContainText("Press Hint again");
  await table.open(`${host.url}index.html?from=chat#moves=b2b1a1c3a3a2c1`);
  await table.button("Review").click();
  await expect(table.page.locator("#verdict")).toContainText("b1");
});

test("a deploy is offered, and runs with the game in progress", async ({ unopenedTable: table, page, host }) => {
  await visit(table, host);
  await playComputer(table);
  await expect(table.button("Load new version")).toBeHidden();
  deploy(host);
  await table.reload();
  expect(await builds(page)).toEqual([FIRST]);
  await expect(table.button("Load new version")).toBeVisible();
  // The old page still plays, with a worker that it starts only now.
  await table.playWith("Friend");
  await table.follow("board=15x15&b=best&moves=h8");
  await table.expectMarks(2);
  const board = await table.board();

  await Promise.all([page.waitForEvent("load"), table.button("Load new version").click()]);
  await table.ready();
  expect(await builds(page)).toEqual([SECOND]);
  await table.expectBoard(board);
  await expect(table.button("Load new version")).toBeHidden();
  expect(await cacheNames(page)).toEqual([expect.stringContaining(SECOND)]);
});

for (const late of STAMPED) {
  test(`a deploy is not taken while ${late} is still old`, async ({ unopenedTable: table, page, host }) => {
    await visit(table, host);
    deploy(host, (path) => path !== late);
    await lookForUpdate(page);
    await table.reload();
    expect(await builds(page)).toEqual([FIRST]);
    expect(await cacheNames(page)).toEqual([expect.stringContaining(FIRST)]);
    deploy(host);
    await lookForUpdate(page);
    await table.reload();
    expect(await builds(page)).toEqual([SECOND]);
  });
}

test("other caches, keys and copies on the origin are left alone", async ({ unopenedTable: table, page, host }) => {
  const others = ["blog", `tictactoe ${host.url}copy/ ${FIRST}`, `tictactoe ${new URL("/", host.url)} ${FIRST}`];
  await visit(table, host);
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  await page.evaluate(() => localStorage.setItem("theme", "green"));
  deploy(host);
  await lookForUpdate(page);
  await table.reload();
  await playComputer(table);
  expect(await cacheNames(page)).toEqual([...others, expect.stringContaining(SECOND)]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    theme: "green",
    "tictactoe.save": expect.any(String),
  });
  host.edit = () => "<title>Blog</title><link rel=icon href=data:,>";
  await page.goto(`${host.url}blog.html`);
  await expect(page).toHaveTitle("Blog");
});

test("a cache that another site has cleared is filled again", async ({ unopenedTable: table, page, host }) => {
  await visit(table, host);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await table.reload();
  await expect.poll(() => page.evaluate(async () => !!(await caches.match("pkg/tictactoe_bg.wasm")))).toBe(true);
});

test.describe("without a service worker", () => {
  test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.serviceWorker));

  for (const late of STAMPED) {
    test(`a page does not run while ${late} is of another build`, async ({ unopenedTable: table, page, host }) => {
      deploy(host, (path) => path !== late);
      await page.goto(`${host.url}#moves=b2`);
      await expect(page.getByText("A new version is still arriving")).toBeVisible();
      deploy(host);
      await table.button("Try again").click();
      await table.expectBoard("....X....");
      expect(await builds(page)).toEqual([SECOND]);
    });
  }

  test("old files in the browser's cache are replaced", async ({ unopenedTable: table, page, host }) => {
    host.headers = { "Cache-Control": "max-age=600" };
    await table.open(host.url);
    await table.play("b2");
    deploy(host);
    await table.reload();
    expect(await builds(page)).toEqual([SECOND]);
    await table.expectBoard("....X....");
  });
});

test.describe("the page's policy", () => {
  test.use({ expectedErrors: /Violates|Content Security Policy/ });

  for (const [form, address] of [
    ["site", (site) => site],
    ["single file", () => new URL("tictactoe.html", DIST).href],
  ]) {
    test(`keeps the ${form} from another origin`, async ({ unopenedTable: table, page, site, errors }) => {
      const other = await startHost(DIST, "/");
      try {
        await table.open(address(site));
        await page.evaluate(async (url) => {
          for (const tag of ["img", "script"])
            document.body.append(Object.assign(document.createElement(tag), { src: url }));
          await fetch(url, { mode: "no-cors" }).catch(() => {});
        }, other.url);
        const violations = ["img-src", "script-src-elem", "connect-src"].map((rule) => `Violates ${rule}`);
        await expect.poll(() => errors).toEqual(expect.arrayContaining(violations));
        expect(other.sent).toEqual([]);
      } finally {
        other.stop();
      }
    });
  }
});
