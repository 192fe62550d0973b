import { test as base, expect } from "@playwright/test";
import { DIST, startHost } from "./host.js";

export { expect };

/** The page, as a player meets it. */
export class Table {
  constructor(page) {
    this.page = page;
    this.status = page.locator("#status");
    this.message = page.locator("#message");
    this.spoken = page.locator("#log p");
    this.score = page.locator(".wins, #draws");
    this.undo = this.button("Undo");
    this.restart = this.button("Restart");
  }

  async open(url) {
    await this.page.goto(url);
    await this.ready();
  }

  ready() {
    return expect(this.page.locator("#board")).toHaveAttribute("aria-busy", "false");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  async play(cells) {
    for (const name of cells.split(" ")) await this.cell(name).click();
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  playWith(opponent) {
    return this.page.getByRole("radio", { name: opponent, exact: true }).check();
  }

  async letStart(player) {
    await this.button("Settings").click();
    await this.page.getByRole("radio", { name: player }).check();
    await this.button("Done").click();
  }

  /** The board as the cells' names give it, such as `X...O....`. */
  async board() {
    const names = await this.page.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return names.map((name) => name.split(", ")[1].replace("empty", ".")).join("");
  }

  expectBoard(expected) {
    return expect.poll(() => this.board()).toBe(expected);
  }

  expectMarks(count) {
    return expect.poll(async () => (await this.board()).replaceAll(".", "").length).toBe(count);
  }

  /** From here on the page's timers move only by `page.clock.runFor`. */
  async freezeTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(600_000);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await startHost(DIST, "/");
      await use(host.url);
      host.stop();
    },
    { scope: "worker" },
  ],

  /** Not yet opened. The test fails on any error that the page reports. */
  watchedTable: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Table(page));
    expect(errors).toEqual([]);
  },

  table: async ({ watchedTable, site }, use) => {
    await watchedTable.open(site);
    await use(watchedTable);
  },
});
