// The states of the page, for axe in every engine.

import { backupOf } from "./backups.js";
import { CLUB_GAME } from "./club-game.js";

/** Steps name their elements by selector, which Playwright and WebDriver both take. */
const click = (selector) => (hands) => hands.click(selector);
const see = (selector) => (hands) => hands.see(selector);
const type = (selector, text) => (hands) => hands.type(selector, text);
const action = (name) => click(`[data-action=${name}]`);
const open = (name) => click(name === "games" ? "#open-games" : `[data-opens=${name}]`);
const cell = (name) => click(`[data-cell=${name}]`);

const DONE = click("dialog[open] footer .primary");
const REVIEW = [click("#open-review"), see("#judged[hidden]")];
const OPTIONS = [click("#open-options"), see("#review-options[open]")];
const MY_GAMES = [open("games"), open("my-games"), see("#my-games[open]")];
const PUZZLES = [open("games"), open("puzzles"), see("#sheet[open]")];
/** A wide window shows all panes at once, and has no buttons for them. */
const showEngine = (hands) => hands.run(() => document.querySelector("[data-pane=engine]").click());
const ENGINE = [
  see("#study:not([hidden])"),
  showEngine,
  click("#toggle-engine"),
  see("#candidates button:not([hidden])"),
];
const GOMOKU = "board=9x9x5&moves=e5e6f5d5f6f7&resigned=B";
const STONES = "board=15x15x5&moves=h8a1i8c1j8e1";
const LONG_NAME = "Wolfgang Amadeus WWW";

const name = (letter, text) => [click(`#player-${letter}`), type("#typed-name", text), DONE];

const offerUpdate = (hands) =>
  hands.run(async () => {
    await navigator.serviceWorker.ready;
    navigator.serviceWorker.onmessage({ data: "a newer build" });
    navigator.serviceWorker.onmessage = null;
  });

const fillStorage = (hands) =>
  hands.run(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });

/** From here on no write ends, so a restore stays under way. */
const stallStorage = (hands) =>
  hands.run(() => void Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} }));

/** WebDriver can choose only a file on disk. */
const choose = (chooser, text) => (hands) =>
  hands.run(
    ([chooser, text]) => {
      const choice = new DataTransfer();
      choice.items.add(new File([text], "chosen"));
      Object.assign(document.querySelector(chooser), { files: choice.files }).dispatchEvent(new Event("change"));
    },
    [chooser, text],
  );

const FILE = [...MY_GAMES, choose("#record-file", CLUB_GAME), see("[data-phase=won]")];
const RESTORE = choose("#backup-file", backupOf(2));

/** Each view's link, and the steps to it. */
export const VIEWS = {
  "a first visit": [""],
  "a refused move": ["undos=2&moves=b2a1", action("undo"), cell("b2")],
  "a refused link": [`moves=a1b2${"w".repeat(40)}`],
  "a win": ["", ...["a1", "a2", "b1", "b2", "c1"].map(cell)],
  "a loss": ["b=best&moves=a1a2b1b2c3", see("[data-outcome=loss]")],
  "a draw": ["moves=a1b2a2a3c1b1b3c2", cell("c3")],
  "four players": ["board=9x7x4&players=4&moves=a1b2c3d4", cell("e5")],
  Ultimate: ["rules=ultimate&moves=d5a5b4d2b5d6b8f5g5a4b1d3a8a6b7f2", cell("a1")],
  Gravity: ["rules=gravity&moves=d6e6", cell("d1")],
  "four players' discs": ["rules=gravity&players=4&moves=d6e6c6f6"],
  "a hint among discs": ["rules=gravity&moves=d6d5e6e5", action("hint"), action("hint"), see(".suggested")],
  "a review of discs": ["rules=gravity&moves=d6d5e6e5f6f5g6", ...REVIEW, ...OPTIONS, click("#number-moves"), DONE],
  stones: [STONES],
  "a forbidden point, with clocks": ["rules=renju&clock=10800&moves=f8a1g8c1h6e1h7g1", cell("h8")],
  "four players' clocks": ["board=9x7x4&players=4&clock=5400&moves=a1"],
  "the choice of a colour": ["rules=exact&opening=swap2&moves=h8h7j9"],
  "an offer of a draw": [STONES, action("offer-draw")],
  "How to play renju with Swap2": ["rules=renju&opening=swap2", open("help"), see("#help[open]")],
  "a custom clock": ["clock=90", open("games"), open("custom"), see("#minutes")],
  "a hint among stones": [STONES, action("hint"), action("hint"), see(".suggested")],
  "values among stones": [STONES, open("settings"), click("#show-values"), DONE, see(".tag")],
  "a review of stones": [`${STONES}k8g1l8`, ...REVIEW, ...OPTIONS, click("#number-moves"), DONE],
  "an unbeatable level, and a game to bring back": [
    "b=best&moves=a1b2",
    action("restart"),
    see("#pass-start:not([hidden])"),
  ],
  "an offer beside Who starts": ["b=best", see("[data-action=own-settings]:not([hidden])")],
  "a prize": ["b=best&moves=a1b2a2a3c1b1b3c2", cell("c3"), see("#take-challenge:not([hidden])")],
  "a line that loses": ["rules=misere&moves=a1a2b1b2", cell("c1")],
  "paused computers": ["a=easy&b=easy&moves=b2", action("undo")],
  "a hint": ["moves=b2b1", action("hint"), action("hint"), see(".suggested")],
  "move values": ["moves=a1a2b1b2", open("settings"), click("#show-values"), DONE, see(".tag")],
  "a review": ["moves=b2b1a1c3a3a2c1", ...REVIEW],
  "a review with long names": ["moves=b2b1a1c3a3a2c1", ...name("A", LONG_NAME), ...name("B", LONG_NAME), ...REVIEW],
  "a review with a graph": ["board=4x4x4&moves=a1b1c2d2b3a3d4c4b2c3a4d1a2b4c1d3", ...REVIEW],
  "a side line": [GOMOKU, ...REVIEW, ...OPTIONS, click("#number-moves"), DONE, cell("a9"), see(".suggested")],
  "a review's options": [GOMOKU, click("#open-review"), ...OPTIONS],
  "My games": [
    "b=easy&moves=a1a2b1b2",
    cell("c1"),
    click("#play-again"),
    cell("b2"),
    ...MY_GAMES,
    click("li:first-child .delete"),
  ],
  "a restore under way": ["", ...MY_GAMES, stallStorage, RESTORE, see("#restoring:not([hidden])")],
  "a restored backup": ["", ...MY_GAMES, RESTORE, see("#backup-result:not(:empty)"), see("#last-backup:not(:empty)")],
  "a file's long names": ["", ...FILE],
  "a file's comment": ["", ...FILE, ...REVIEW, click("#review [data-step='3']"), see("#annotation:not([hidden])")],
  "a file's variations": ["", ...FILE, ...REVIEW, click("#review [data-step='4']"), see("#variations button")],
  practice: ["moves=b2b1a1c3a3a2c1", ...REVIEW, action("practise")],
  "a choice of studies": ["", open("games"), open("study-choice"), see("#study-choice[open]")],
  "a study": [`${STONES}&view=study`, see("#study:not([hidden])"), click("[data-tool=back]"), cell("g8")],
  "a study's engine": [`${STONES}&view=study`, ...ENGINE],
  "the values of columns": ["rules=gravity&moves=d6d5e6e5&view=study", ...ENGINE],
  "an impossible position": ["moves=a1a2b1&view=study", click("#begin-set-up"), cell("c1")],
  "a study's tools": ["view=study", click("#open-tools"), see("#study-tools[open]")],
  "the games of a file": [
    "",
    ...MY_GAMES,
    choose("#record-file", `${CLUB_GAME}(;GM[4];B[zz])(;GM[4];B[hh])`),
    see("#import[open]"),
  ],
  "the game tree": ["view=tree", see("#census:not(:empty)")],
  "a walk with alpha-beta": ["view=tree&moves=a1b1c1b2b3a2", click("#prunes"), click("[data-walk=step]")],
  "the puzzles": ["", ...PUZZLES],
  "a chapter": ["", ...PUZZLES, click("#sheet-go"), see("#idea svg")],
  "a puzzle's hint": ["puzzle=21", see("#puzzle:not([hidden])"), click("#puzzle-hint"), see("[data-cell].lit")],
  "a wrong answer": ["puzzle=1", see("#puzzle:not([hidden])"), cell("c3"), see("[data-puzzle=wrong]")],
  "a solved puzzle": ["puzzle=1", see("#puzzle:not([hidden])"), cell("b1"), see("[data-puzzle=solved]")],
  "a teacher's set": [
    "moves=b2b1",
    ...PUZZLES,
    click("#sheet-list li:last-child button"),
    click("#add-position"),
    see("#sheet-list .delete"),
  ],
  "typed moves": ["players=4", type("[data-cell=a1]", "m")],
  "a refused name": ["", ...name("A", `${LONG_NAME}!`)],
  "How to play": ["", open("help"), see("#help[open]")],
  "How to play, with four players and keys": [
    "rules=gravity&players=4",
    type("[data-cell=a1]", "l"),
    open("help"),
    see("#help[open]"),
  ],
  Games: ["", open("games"), see("#games[open]")],
  "a choice of players": ["", open("games"), open("four"), see("#four[open]")],
  "a refused paste": [STONES, ...MY_GAMES, click("#open-pasted"), see("#paste-fault:not(:empty)")],
  "a custom game": ["players=4", open("games"), open("custom")],
  Settings: ["", open("settings"), click("#settings [data-action=copy-link]")],
  Invite: ["", click("#open-invite"), click("#copy-invitation")],
  "a game by link": ["game=7&from=A&moves=b2", cell("a1")],
  "a player who has left": ["board=5x5x3&players=3&moves=a1b2&left=C2"],
  "the question before a reset": ["", ...MY_GAMES, action("reset-score"), see(".asking")],
  "a new version": ["", offerUpdate, see("#update:not([hidden])")],
  "full storage": ["", fillStorage, cell("b2"), see(".warns")],
};

/** Takes a table that is open to a view, in Playwright. */
export async function reach(table, [link, ...steps]) {
  const { page } = table;
  const hands = {
    click: (selector) => page.locator(selector).click(),
    see: (selector) => page.locator(selector).first().waitFor({ state: "attached" }),
    type: (selector, text) => page.locator(selector).pressSequentially(text),
    run: (script, given) => page.evaluate(script, given),
  };
  if (link) await table.follow(link);
  for (const step of steps) await step(hands);
}
