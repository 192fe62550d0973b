import { Key } from "selenium-webdriver";
import { expect } from "@playwright/test";
import { startBroker, startLiveHost } from "../browser/broker.js";
import { DIST, startHost } from "../browser/host.js";
import { isAllWritten } from "../browser/storage.js";
import { ENGINES, test } from "./drivers.js";
import { handsOn } from "./hands.js";

function tableIn(driver) {
  const hands = handsOn(driver);
  // One script finds and reads, as the page may replace the element between two calls.
  const text = async (selector) => {
    await hands.see(selector);
    return driver.executeScript((it) => document.querySelector(it)?.textContent ?? "", selector);
  };
  const board = () =>
    driver.executeScript(() => {
      const names = [...document.querySelectorAll("[data-cell]")].map((cell) => cell.getAttribute("aria-label"));
      return names.map((name) => name.split(", ")[1].replace("empty", ".")).join("");
    });
  return {
    ...hands,
    expectText: (selector, pattern) => expect.poll(() => text(selector)).toMatch(pattern),
    expectBoard: (expected) => expect.poll(board).toBe(expected),
  };
}

/** Against `best`, which must answer a1 in the centre and then block. */
async function playWithUndoAndReload(driver, address, beforeReload) {
  const table = tableIn(driver);
  await table.visit(`${address}#b=best`);
  await table.click("[data-cell=a1]");
  await table.expectBoard("X...O....");
  await table.click("[data-cell=a2]");
  await table.expectBoard("X..XO.O..");
  await table.click("#undo");
  await table.expectBoard("X...O....");

  await beforeReload();
  await table.reload();
  await table.expectBoard("X...O....");
  await table.click("[data-cell=b1]");
  await table.expectBoard("XXO.O....");
  await table.click("#hint");
  await table.expectText("#message", /Player B can win next turn/);
  await table.type("[data-cell=b1]", "m");
  await driver.actions().sendKeys("c3", Key.ENTER).perform();
  await table.expectText("#status", /^Winner: Player B$/);
  await table.expectBoard("XXO.O.O.X");
  await table.expectText("#player-B .wins", /^1$/);
}

for (const [name, open] of Object.entries(ENGINES)) {
  test(`${name} plays the served site, and goes on offline`, async ({ endings }) => {
    const host = await startHost(DIST, "/games/ttt/");
    endings.push(host.stop);
    const driver = await open(endings);
    await playWithUndoAndReload(driver, host.url, async () => {
      await expect.poll(() => driver.executeScript(() => !!navigator.serviceWorker.controller)).toBe(true);
      // A driven WebKit has no cache, so only the page's own downloads can be counted.
      const paths = host.sent.map(({ path }) => path);
      const byPage = paths.slice(0, paths.indexOf("service-worker.js"));
      const modules = byPage.filter((path) => path.endsWith(".wasm"));
      expect(modules).toEqual([...new Set(modules)]);
      expect(modules[0]).toBe("www/page.wasm");
      expect(modules).toContain("pkg/tictactoe_bg.wasm");
      host.stop();
    });
  });

  test(`${name} starts without the folder's final slash, and goes on offline`, async ({ endings }) => {
    const host = await startHost(DIST, "/games/ttt/");
    endings.push(host.stop);
    const driver = await open(endings);
    await playWithUndoAndReload(driver, host.url.slice(0, -1), async () => {
      await expect.poll(() => driver.executeScript(() => location.href)).toBe(host.url);
      host.stop();
    });
  });

  test(`${name} changes to Arabic during a game, and keeps it offline`, async ({ endings }) => {
    const host = await startHost(DIST, "/");
    endings.push(host.stop);
    const driver = await open(endings);
    const table = tableIn(driver);
    await table.visit(`${host.url}#moves=b2b1a1c3a3a2c1`);
    await expect.poll(() => driver.executeScript(() => !!navigator.serviceWorker.controller)).toBe(true);
    await table.click("#open-settings");
    await table.click("#language [value=ar]");
    await table.see("html[lang=ar][dir=rtl]");
    host.stop();
    await table.reload();
    await table.click("#settings[open] footer .primary");
    await table.click("#open-review");
    await table.expectText("#verdict", /^\p{Script=Arabic}.*b1/u);
    const leftOf = async (selector) => (await table.see(selector).getRect()).x;
    expect(await leftOf("[data-cell=a1]")).toBeLessThan(await leftOf("[data-cell=c1]"));
    expect(await leftOf("[data-action=step-on]")).toBeLessThan(await leftOf("[data-action=step-back]"));
  });

  test(`${name} shows a review's message whenever it has one`, async ({ endings }) => {
    const driver = await open(endings);
    const table = tableIn(driver);
    const isShown = () => driver.executeScript(() => document.querySelector(".messages").offsetHeight > 0);
    await table.visit(new URL("tictactoe.html#moves=b2b1a1c3a3a2c1", DIST).href);
    await table.click("#open-review");
    await table.expectText("#verdict", /lost at move 2/);
    await table.click("[data-cell=c2]");
    expect(await isShown()).toBe(false);
    await table.click("[data-cell=b2]");
    expect(await isShown()).toBe(true);
    await table.click("[data-action=step-back]");
    expect(await isShown()).toBe(false);
  });

  test(`${name} counts a name's characters, keeps the theme, and plays again`, async ({ endings }) => {
    const host = await startHost(DIST, "/");
    endings.push(host.stop);
    const driver = await open(endings);
    const table = tableIn(driver);
    await table.visit(`${host.url}#moves=a1a2b1b2`);
    await table.click("#player-A");
    await driver.executeScript((name) => (document.querySelector("#typed-name").value = name), "👩‍👩‍👧".repeat(20));
    await table.click("#naming .primary");
    await table.click("[data-cell=c1]");
    await table.expectText("#status", /^Winner: (👩‍👩‍👧){20}$/u);
    await table.click("#play-again");
    await table.expectBoard(".........");

    await table.click("#open-settings");
    await table.click("[name=theme][value=dark]");
    await table.visit(`${host.url}?again`);
    expect(await driver.executeScript(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
  });

  test(`${name} closes a sheet on Back, and finds its games in the database`, async ({ endings }) => {
    const host = await startHost(DIST, "/");
    endings.push(host.stop);
    const driver = await open(endings);
    const table = tableIn(driver);
    await table.visit(`${host.url}#moves=a1a2b1b2`);
    await table.click("[data-cell=c1]");
    await table.click("#open-review");
    await table.click("#open-options");
    await table.click("#review-options[open] footer .primary");
    await table.run(() => history.back());
    await table.see("#review[hidden]");
    await table.run(() => history.forward());
    await table.see("#review:not([hidden])");
    await table.reload();
    await table.see("#review:not([hidden])");
    await table.run(() => history.back());
    await table.see("#review[hidden]");

    await expect.poll(() => table.run(isAllWritten)).toBe(true);
    await table.run(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await table.reload();
    await table.expectBoard("XXXOO....");
    await table.expectText("#player-A .wins", /^1$/);
  });

  test(`${name} plays the single file from disk`, async ({ endings }) => {
    await playWithUndoAndReload(await open(endings), new URL("tictactoe.html", DIST).href, () => {});
  });
}

test("Firefox and WebKit play each other live, through a reload", async ({ endings }) => {
  const broker = await startBroker();
  const host = await startLiveHost(broker);
  endings.push(broker.remove, host.stop);
  const [a, b] = [tableIn(await ENGINES.Firefox(endings)), tableIn(await ENGINES.WebKit(endings))];
  await a.visit(host.url);
  await a.click("#open-invite");
  await a.click("#invite[open] #play-live");
  await b.visit(await a.see("[aria-label='Invitation link']").getProperty("value"));
  await a.see("#invite:not([open])");
  await a.click("[data-cell=b2]");
  await b.expectBoard("....X....");
  await b.reload();
  await b.expectText("#message", /^Your turn/);
  await b.click("[data-cell=a1]");
  await a.expectBoard("O...X....");
});

test("a backup from Firefox restores whole in WebKit", async ({ endings }) => {
  const host = await startHost(DIST, "/");
  endings.push(host.stop);
  const [a, b] = [tableIn(await ENGINES.Firefox(endings)), tableIn(await ENGINES.WebKit(endings))];
  await a.visit(`${host.url}#moves=a1a2b1b2`);
  await a.click("#player-A");
  await a.type("#typed-name", "Zoë");
  for (const selector of ["#naming .primary", "[data-cell=c1]", "#open-games", "[data-opens=my-games]"]) {
    await a.click(selector);
  }
  // WebDriver has no way to a download.
  await a.run(() => (HTMLAnchorElement.prototype.click = () => {}));
  await a.run(() => (URL.createObjectURL = (file) => String((window.saved = file))));
  await a.click("#my-games[open] #save-backup");
  await expect.poll(() => a.run(() => !!window.saved)).toBe(true);
  const backup = await a.run(() => window.saved.text());

  await b.visit(host.url);
  await b.run(
    (chooser, text) => {
      const choice = new DataTransfer();
      choice.items.add(new File([text], "backup.json"));
      chooser.files = choice.files;
      chooser.dispatchEvent(new Event("change"));
    },
    await b.see("#backup-file"),
    backup,
  );
  await b.expectText("#listed .result", /^Zoë won$/);
  await b.reload();
  await b.expectBoard("XXXOO....");
  await b.expectText("#player-A .wins", /^1$/);
});
