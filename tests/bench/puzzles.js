// How long a move takes to be judged: from the click until the page says right or wrong.
import { close, open, page } from "./chromium.js";
import { ms, report, seeded } from "./harness.js";

const LADDER = 242;
const DAYS = 371;
const TARGET_MS = 100;
/** Wrong moves are tried at the start of each puzzle, most of them next to a mark, where they take longest. */
const TRIES = 6;

/** Runs in the page. @param {number[]} draws @returns {Promise<number[]>} The time of each ruling. */
async function tryMoves(draws) {
  const times = [];
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
  };
  const play = async (cell) => {
    const start = performance.now();
    cell.click();
    await until(".panel:not([data-puzzle=open])");
    times.push(performance.now() - start);
    await until("[data-phase=playing], .panel:is([data-puzzle=wrong], [data-puzzle=solved])");
  };
  const hint = async () => {
    document.querySelector("#puzzle-hint").click();
    document.querySelector("#puzzle-hint").click();
    await until(".suggested");
    return document.querySelector(".suggested");
  };
  const marks = [...document.querySelectorAll("[data-cell]:has(.mark)")].map((cell) => cell.getBoundingClientRect());
  const isNear = (cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    return marks.some((mark) => Math.max(Math.abs(mark.x - x), Math.abs(mark.y - y)) < 2.5 * width);
  };
  const key = await hint();
  const others = [...document.querySelectorAll("[data-cell].legal")].filter((cell) => cell !== key && isNear(cell));
  for (const draw of others.length ? draws : []) {
    await play(others[draw % others.length]);
    if (!document.querySelector("[data-puzzle=wrong]")) break;
  }
  while (!document.querySelector("[data-puzzle=solved]")) await play(await hint());
  return times;
}

const [draw, rulings] = [seeded(1), []];

/** @param {string} name @param {string} label */
async function measure(name, label) {
  await page.evaluate((name) => (location.hash = `puzzle=${name}`), name);
  await page.waitForFunction(() => !location.hash);
  const times = await page.evaluate(
    tryMoves,
    Array.from({ length: TRIES }, () => draw(400)),
  );
  rulings.push(...times.map((time) => ({ time, label })));
}

try {
  await open("puzzle=1");
  for (let number = 1; number <= LADDER; number++) await measure(String(number), `puzzle ${number}`);
  // Two of each weekday.
  for (let day = 0; day < 14; day++) {
    await page.evaluate(
      (time) => {
        Date.prototype.getTime = () => time;
      },
      (DAYS + day + 0.5) * 86_400_000,
    );
    await measure("daily", `day ${day}`);
  }
} finally {
  await close();
}
rulings.sort((a, b) => a.time - b.time);
const [median, slowest] = [rulings[rulings.length >> 1], rulings.at(-1)];
report(`median of ${rulings.length} rulings`, ms(median.time), median.time <= TARGET_MS);
report(`slowest, in ${slowest.label}`, ms(slowest.time), slowest.time <= TARGET_MS);
