import { test as base, expect } from "@playwright/test";
import { DIST, startHost } from "./host.js";
import { Table } from "./table.js";

export { expect, Table };

/** Ways to press a control, for flows that must work by either. */
export const HANDS = Object.entries({
  mouse: (table, control) => control.click(),
  keyboard: async (table, control) => {
    await table.tabTo(control);
    await table.press("Space");
  },
});

export async function watchErrors(context, errors) {
  context.on("weberror", (report) => errors.push(report.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(`Violates ${event.effectiveDirective}`)),
  );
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

  /** A host of the test's own, to change or stop. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  host: async ({}, use) => {
    const host = await startHost(DIST, "/games/ttt/");
    await use(host);
    host.stop();
  },

  /** Errors that the test causes on purpose. */
  expectedErrors: [/^$/, { option: true }],

  /** What the test's tabs report, a violation of the page's policy too. Any other error fails it. */
  errors: [
    async ({ context, expectedErrors }, use) => {
      const errors = [];
      await watchErrors(context, errors);
      await use(errors);
      expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
    },
    { auto: true },
  ],

  unopenedTable: ({ page }, use) => use(new Table(page)),

  table: async ({ unopenedTable, site }, use) => {
    await unopenedTable.open(site);
    await use(unopenedTable);
  },
});
