// The page in Chromium with 20,000 games stored, beside the page with none.
import { backupOf } from "../browser/backups.js";
import { Table } from "../browser/table.js";
import { close, host, launchOnDisk, timeClick } from "./chromium.js";
import { Game, mb, median, ms, report, scatter, seeded } from "./harness.js";

const [FEW, MANY] = [2000, 20_000];
const BOARD = "15x15x5";
const CLICKS = 200;
const STARTS = 21;
const OPENINGS = 5;
const OPENING_MS = 100;
/** Medians that differ by less than this share count as equal. */
const NOISE = 0.1;
/** A game of the large backup may take this many times as long as one of the small. An index grows as a logarithm. */
const PROPORTION = 1.5;

/** @returns {string[]} The moves of a hundred random games that A has won. */
function wonGames() {
  const [draw, games] = [seeded(1), []];
  while (games.length < 100) {
    const game = new Game({ board: BOARD });
    scatter(game, Infinity, draw);
    if (game.status() === "Winner: Player A") games.push(game.moves());
    game.free();
  }
  return games;
}

const [games, profiles] = [wonGames(), []];

/** @returns {Promise<Table>} The page, in a browser profile of its own. */
async function visit() {
  const profile = await launchOnDisk();
  profiles.push(profile);
  await profile.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector("#board[aria-busy=false]")) window.playable ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] }),
  );
  const table = new Table(await profile.newPage());
  await table.visit(`${host.url}#board=${BOARD}`);
  return table;
}

/** @param {Table} table @param {number} count @returns {Promise<number>} The time for each game. */
async function restore(table, count) {
  const backup = backupOf(count, { terms: `board=${BOARD}&b=easy`, movesOf: (id) => games[id % games.length] });
  await table.openMyGames();
  await table.chooseFile("Restore backup", "backup.json", backup);
  const start = performance.now();
  const result = await table.page.locator("#backup-result:not(:empty)").textContent({ timeout: 0 });
  const time = performance.now() - start;
  report(`restoring ${count} games, ${mb(backup.length)}`, ms(time), result.replace(/\D/g, "") === String(count));
  await table.button("Close").click();
  return time / count;
}

/** Takes turns, so that a noisy machine slows both alike. */
async function compare(what, tables, rounds, measure) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [which, table] of tables.entries()) times[which].push(await measure(table, round));
  }
  const [bare, full] = times.map(median);
  report(`median ${what}: with none, with ${MANY}`, [bare, full].map(ms).join(", "), full <= bare * (1 + NOISE));
}

/** @param {Table} table @returns {Promise<number>} The time until the board is playable. */
async function timeStart(table) {
  await table.reload();
  // The score is counted last, and that must not slow the other page's start.
  await table.page.locator("#games").waitFor({ state: "attached" });
  await table.page.waitForTimeout(300);
  return table.page.evaluate(() => window.playable);
}

/** Scattered marks, so that the game goes on. @param {Table} table @param {number} turn @returns {Promise<number>} */
function timeMove(table, turn) {
  const index = (turn * 141) % 400;
  const cell = `[data-cell=${String.fromCharCode(97 + (index % 20))}${1 + Math.floor(index / 20)}]`;
  return timeClick(table.page, cell, `${cell}[data-player]`);
}

/** @param {Table} table */
async function openMyGames(table) {
  const times = [];
  for (let round = 0; round < OPENINGS; round++) {
    await table.button("Games").click();
    times.push(await timeClick(table.page, "[data-opens=my-games]", "#my-games[open] #listed li"));
    await table.button("Close").click();
  }
  const figures = [times[0], median(times)];
  report("My games opens: the first time, the median", figures.map(ms).join(", "), Math.max(...figures) < OPENING_MS);
}

try {
  const few = await restore(await visit(), FEW);
  await profiles.pop().close();
  const tables = [await visit(), await visit()];
  const ratio = (await restore(tables[1], MANY)) / few;
  report(`time for each game, with ${MANY} over with ${FEW}`, ratio.toFixed(2), ratio <= PROPORTION);
  await compare("start", tables, STARTS, timeStart);
  for (const table of tables) await table.follow("board=20x20x8&players=3");
  await compare("click", tables, CLICKS, timeMove);
  await openMyGames(tables[1]);
  await tables[1].openMyGames();
  await tables[1].button("Save backup").waitFor();
  const time = await timeClick(tables[1].page, "#my-games[open] #save-backup", "#my-games .outcome:not(:empty)");
  console.log(`A backup is made in ${ms(time)}.`);
} finally {
  for (const profile of profiles) await profile.close();
  await close();
}
