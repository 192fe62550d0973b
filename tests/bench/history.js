// The page in Chromium with a thousand games stored, beside the page with none.
import { browser, close, host } from "./chromium.js";
import { Game, isOver, ms, report, scatter, seeded } from "./harness.js";

const STORED = 1000;
/** As many as a save holds, half of them under way. */
const IN_SAVE = 48;
const CLICKS = 200;
const OPENINGS = 5;
const OPENING_MS = 100;
/** Medians that differ by less than this share count as equal. */
const NOISE = 0.1;

/** Each kind of stored game: its board, and how many moves it has at most. */
const KINDS = { "60-move games on 15x15": ["15x15x5", 60], "390-move games on 20x20": ["20x20x8", 390] };

/** @param {string} board @param {number} length @returns {Record<string, string>} What the page would have stored. */
function storage(board, length) {
  const draw = seeded(1);
  const lines = Array.from({ length: STORED }, (_, index) => {
    const game = new Game({ board });
    scatter(game, length, draw);
    const ending = isOver(game) ? "&over=1" : index % 2 ? "&resigned=A&over=1" : "";
    const id = index + 1;
    return `game board=${board}&moves=${game.moves()}&spent=0&opening=0&id=${id}&stamp=${id}&starter=A&date=${1.7e9 + id}${ending}`;
  });
  const save = (games, dropped) => `version 7\n${games.join("\n")}\nend dropped=${dropped}\n`;
  const archive = lines.slice(0, -IN_SAVE).map((line, index) => [`tictactoe.past.${index + 1}`, save([line], 0)]);
  return { ...Object.fromEntries(archive), "tictactoe.save": save(lines.slice(-IN_SAVE), STORED - IN_SAVE) };
}

/** @param {Record<string, string>} items @returns {Promise<import("@playwright/test").Page>} In a browser profile of its own. */
async function visit(items) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${host.url}www/icon.svg`);
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  await page.goto(`${host.url}#board=20x20x8&players=3`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

/** @param {import("@playwright/test").Page} page @param {string} selector @returns {Promise<number>} With its layout. */
const timeClick = (page, selector) =>
  page.evaluate(async (selector) => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector(selector).click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, selector);

/** @param {number[]} times @returns {number} */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @param {string} kind @param {Record<string, string>} items */
async function compare(kind, items) {
  const pages = [await visit({}), await visit(items)];
  const times = [[], []];
  for (let turn = 0; turn < CLICKS; turn++) {
    const index = (turn * 141) % 400;
    const cell = String.fromCharCode(97 + (index % 20)) + (1 + Math.floor(index / 20));
    for (const [which, page] of pages.entries()) times[which].push(await timeClick(page, `[data-cell=${cell}]`));
  }
  const marks = await pages[1].locator("[data-cell][data-player]").count();
  if (marks !== CLICKS) throw new Error(`only ${marks} of the clicks made a mark`);
  const [bare, full] = times.map(median);
  console.log(`${STORED} ${kind}`);
  report("median click: with none stored, with these", [bare, full].map(ms).join(", "), full <= bare * (1 + NOISE));

  const openings = [];
  for (let round = 0; round < OPENINGS; round++) {
    await timeClick(pages[1], "#open-games");
    openings.push(await timeClick(pages[1], "[data-opens=my-games]"));
  }
  const count = await pages[1].locator("#list-note").textContent();
  const isMet = Math.max(openings[0], median(openings)) < OPENING_MS && count.includes("full");
  report("My games opens: the first time, the median", [openings[0], median(openings)].map(ms).join(", "), isMet);
  console.log(`A backup is made in ${ms(await timeClick(pages[1], "#save-backup"))}.`);
  for (const page of pages) await page.close();
}

try {
  for (const [kind, [board, length]] of Object.entries(KINDS)) await compare(kind, storage(board, length));
} finally {
  await close();
}
