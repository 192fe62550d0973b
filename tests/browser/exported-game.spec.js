import { readFile } from "node:fs/promises";
import { expect, test } from "./fixtures.js";
import { DIST } from "./host.js";

test.beforeEach(async ({ page, site }) => {
  // A page with no board: the module must not need one.
  await page.route(`${site}blank`, (route) =>
    route.fulfill({ contentType: "text/html", body: "<title>Blank</title>" }),
  );
  await page.goto(`${site}blank`);
  await page.evaluate(async () => {
    const module = await import("./pkg/tictactoe.js");
    await module.default();
    window.Game = module.Game;
  });
});

test("play, undo, restart and the queries", async ({ page }) => {
  const states = await page.evaluate(() => {
    const game = new window.Game();
    const state = () => [game.status(), game.board(), game.moves(), game.legal_moves(), game.winning_cells()];
    [2, 0, 4, 1, 6].forEach((cell) => game.play(cell));
    return [state(), game.undo(), state(), game.restart(), state(), game.undo()];
  });
  expect(states).toStrictEqual([
    ["Winner: Player A", "BBA.A.A..", "c1a1b2b1a3", [], [2, 4, 6]],
    6,
    ["Turn: Player A", "BBA.A....", "c1a1b2b1", [3, 5, 6, 7, 8], []],
    undefined,
    ["Turn: Player A", ".........", "", [0, 1, 2, 3, 4, 5, 6, 7, 8], []],
    undefined,
  ]);
});

test("every option of a new game is obeyed", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ board: "15X15x5", players: 3, first: "b", undos: 1, moves: "H8, i9" });
    return [game.status(), game.board().length, game.moves(), game.undo(), game.undo(), game.board().indexOf("B")];
  });
  expect(seen).toStrictEqual(["Turn: Player A", 225, "h8i9", 128, undefined, 112]);
});

test("turn and winner name the player, and a clone goes its own way", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ board: "4x4x3", players: 4, first: "D", undos: 2 });
    const turns = [0, 4, 8, 12, 1, 5, 9, 13, 2].map((cell) => [game.turn(), game.play(cell)][0]);
    const [end, copy] = [[game.turn(), game.winner()], (game.undo(), game.clone())];
    game.free();
    const drawn = new window.Game({ moves: "a1b2c3b1b3a3c1c2a2" });
    return [turns.join(""), end, copy.winner(), copy.undo(), copy.undo(), drawn.turn(), drawn.winner()];
  });
  expect(seen).toStrictEqual(["DABCDABCD", [undefined, "D"], undefined, 13, undefined, undefined, undefined]);
});

test("options make the game again, and aim follows a falling mark", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ rules: "Gravity", players: 3, first: "c", undos: 0, moves: "44" });
    const again = new window.Game(game.options());
    return [
      new window.Game().options(),
      again.options(),
      again.board() === game.board(),
      [3, 38, 0].map(game.aim, game),
    ];
  });
  expect(seen).toStrictEqual([
    { rules: "classic", board: "3x3x3", players: 2, first: "A", moves: "" },
    { rules: "gravity", board: "7x6x4", players: 3, first: "C", moves: "d6d5", undos: 0 },
    true,
    [24, 24, 35],
  ]);
});

test("legal_moves lists the free cells on boards of every width and height", async ({ page }) => {
  const wrong = await page.evaluate(() => {
    const sides = Array.from({ length: 18 }, (_, index) => index + 3);
    const boards = sides.flatMap((width) => sides.map((height) => `${width}x${height}`));
    return boards.filter((board) => {
      const game = new window.Game({ board, moves: "a1 c2 b3" });
      const free = [...game.board()].flatMap((mark, cell) => (mark === "." ? [cell] : []));
      return JSON.stringify(game.legal_moves()) !== JSON.stringify(free);
    });
  });
  expect(wrong).toEqual([]);
});

test("the vector instructions play the games that the native build does", async ({ page }) => {
  const text = await readFile(new URL("../data/counted-games.tsv", import.meta.url), "utf8");
  const games = text.match(/^[^#\n].*/gm).map((row) => row.split("\t"));
  expect(games).toHaveLength(3);
  for (const [board, moves] of games) {
    const played = await page.evaluate(
      ([board, names]) => {
        const game = new window.Game({ board, moves: names.slice(0, 2).join(" ") });
        for (let left = names.length - 2; left > 0; left--) {
          // The first look sets the deadline.
          let looks = -1;
          performance.now = () => (++looks < 20 ? 0 : Infinity);
          game.ai_move({ seed: 1 });
        }
        return game.moves();
      },
      [board, moves.split(" ")],
    );
    expect(played).toBe(moves.replaceAll(" ", ""));
  }
});

test("ai_move repeats for a seed, varies without one, and draws against itself", async ({ page }) => {
  const { seeded, unseeded } = await page.evaluate(() => {
    const selfPlay = (seed) => {
      const game = new window.Game();
      const cells = [];
      while (game.legal_moves().length) cells.push(game.ai_move({ level: "Best", ms: 60_000, seed }));
      return `${cells.join("")} ${game.status()}`;
    };
    return {
      seeded: [0, 0, 2 ** 32 - 1, 2 ** 32 - 1].map(selfPlay),
      unseeded: Array.from({ length: 20 }, () => selfPlay()),
    };
  });
  expect([seeded[0], seeded[2]]).toEqual([seeded[1], seeded[3]]);
  expect(new Set(unseeded).size).toBeGreaterThan(1);
  for (const game of [...seeded, ...unseeded]) expect(game).toMatch(/^\d{9} Draw$/);
});

test("ai_move comes back from a board too big to search out", async ({ page }) => {
  const outcomes = await page.evaluate(() =>
    [
      [2, 200],
      [4, 20],
    ].map(([players, ms]) => {
      // On an empty board it would take the middle, with no search.
      const game = new window.Game({ board: "20x20x8", players, moves: "j10k11l10j12" });
      const legal = game.legal_moves();
      // Only the clock can end this search so soon, so the clock is made to run by being read.
      let now = 0;
      performance.now = () => now++;
      return [legal.includes(game.ai_move({ ms })), (now - 1) / ms];
    }),
  );
  for (const [isLegal, stoppedAt] of outcomes) {
    expect(isLegal).toBe(true);
    expect(stoppedAt).toBeGreaterThan(0.75);
    expect(stoppedAt).toBeLessThanOrEqual(1);
  }
});

test("solve gives a proved value and its move, or unknown, and changes nothing", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ moves: "a1" });
    return [game.solve({ ms: 60_000 }), game.moves(), new window.Game({ board: "15x15" }).solve({ ms: 20 })];
  });
  expect(seen).toStrictEqual([{ value: "draw", cell: 4 }, "a1", { value: "unknown", cell: expect.any(Number) }]);
});

test("analyse gives the best moves, with plies only where they are proved, and changes nothing", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ moves: "a1a2b1b2" });
    const open = new window.Game({ board: "15x15", moves: "h8i9" });
    return [game.analyse({ lines: 2 }), game.moves(), game.analyse().length, open.analyse({ ms: 20, lines: 1 })];
  });
  const [number, cells] = [expect.any(Number), expect.any(Array)];
  expect(seen).toStrictEqual([
    [
      { cell: 2, value: "win", plies: 1, chance: 1, line: [2] },
      { cell: 5, value: "draw", chance: 0.5, line: cells },
    ],
    "a1a2b1b2",
    5,
    [{ cell: number, value: "unknown", chance: number, line: cells }],
  ]);
});

test("hint gives a move, its reason, a sentence and its cells, and changes nothing", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new window.Game({ moves: "a1b2b1" });
    const reason = (moves) => new window.Game({ moves }).hint({ ms: 60_000 }).reason;
    return [game.hint(), game.moves(), ["a1a2b1b2", "b2b1a1c3", "a1b2c3", "b2b1", "a1", ""].map(reason)];
  });
  expect(seen).toStrictEqual([
    { cell: 2, reason: "block", text: expect.stringContaining("top right"), cells: [2, 0, 1] },
    "a1b2b1",
    ["win", "fork", "block-fork", "forced-win", "only-move", "positional"],
  ]);
});

test("a hint's sentence has the plural that its number needs", async ({ page }) => {
  const [one, four] = await page.evaluate(() =>
    [{ board: "4x4x4", moves: "c3b2b3c2a3a2d2d3" }, {}].map((game) => new window.Game(game).hint({ ms: 60_000 }).text),
  );
  expect(one).toContain("room for a line through it");
  expect(four).toContain("room for 4 lines through it");
});

test("ai_move plays at the level that it is given", async ({ page }) => {
  const alwaysBlocks = await page.evaluate(() =>
    ["easy", "Medium", "hard", "best"].map((level) => {
      const block = (_, seed) => new window.Game({ moves: "a1b2b1" }).ai_move({ level, seed });
      return Array.from({ length: 30 }, block).every((cell) => cell === 2);
    }),
  );
  expect(alwaysBlocks).toEqual([false, true, true, true]);
});

/** Calls, as source text, with the code and the words of their refusal. */
const REFUSALS = [
  ...["-1", "1.5", "9", "256", "NaN", "Infinity", "undefined", "null", "true"].map((value) => [
    `game.play(${value})`,
    "bad-cell",
    `${value} is not a cell`,
  ]),
  ["game.play(2 ** 32)", "bad-cell", "4294967296 is not a cell"],
  ["game.play('4')", "bad-cell", 'the string "4" is not a cell'],
  ["game.play(4n)", "bad-cell", "a bigint"],
  ["game.play([4])", "bad-cell", "an array"],
  ["game.play(Symbol())", "bad-cell", "a symbol"],
  ["game.play(Object.create(null))", "bad-cell", "an object"],
  ["game.play(0)", "cell-taken", "a1 is already taken"],
  ["finished.play(8)", "game-over", "the game is over"],
  ["finished.ai_move()", "game-over", "the game is over"],
  ["finished.solve()", "game-over", "the game is over"],
  ["finished.hint()", "game-over", "the game is over"],
  ["game.hint({ seed: 1 })", "bad-option", '"seed" is not an option'],
  ["game.hint({ ms: NaN })", "bad-option", "ms must be"],
  ["new Game({ players: 3 }).solve()", "bad-option", "need a game of 2 players"],
  ["new Game({ players: 3 }).analyse()", "bad-option", "need a game of 2 players"],
  ["finished.analyse()", "game-over", "the game is over"],
  ...["0", "-1", "1.5", "'2'"].map((lines) => [`game.analyse({ lines: ${lines} })`, "bad-option", "lines must be"]),
  ["game.solve({ level: 'easy' })", "bad-option", '"level" is not an option'],
  ["game.solve({ ms: -1 })", "bad-option", "ms must be"],
  ["game.ai_move('best')", "bad-option", "options must be a plain object"],
  ["game.ai_move({ depth: 3 })", "bad-option", '"depth" is not an option'],
  ["game.ai_move({ level: 'expert' })", "bad-option", '"expert" is not a level'],
  ["game.ai_move({ level: 3 })", "bad-option", "level must be a string"],
  ["game.ai_move({ get ms() { throw 1; } })", "bad-option", "could not be read"],
  ...["-1", "NaN", "Infinity", "'5'"].map((ms) => [`game.ai_move({ ms: ${ms} })`, "bad-option", "ms must be"]),
  ...["-1", "1.5", "2 ** 32", "'5'"].map((seed) => [`game.ai_move({ seed: ${seed} })`, "bad-option", "seed must be"]),
  ["new Game([])", "bad-option", "options must be a plain object"],
  ["new Game(new Map([['board', '4x4']]))", "bad-option", "options must be a plain object"],
  ["new Game({ players: -1 })", "bad-option", "from 2 to 4, not -1"],
  ["new Game({ size: 4 })", "bad-option", '"size" is not an option'],
  ["new Game({ board: 3 })", "bad-option", "board must be a string"],
  ["new Game({ board: 'big' })", "bad-option", '"big" is not a board'],
  ["new Game({ board: '21x3' })", "bad-option", "width must be 3 to 20"],
  ["new Game({ board: '3x3x4' })", "bad-option", "4 in a row does not fit"],
  ...["1", "5", "258", "2.5", "'3'"].map((n) => [`new Game({ players: ${n} })`, "bad-option", "players must be"]),
  ...["-1", "10", "null"].map((n) => [`new Game({ undos: ${n} })`, "bad-option", "undos must be"]),
  ["new Game({ first: 'C' })", "bad-option", "Player C cannot start"],
  ["new Game({ first: 'X' })", "bad-option", '"X" is not a player'],
  ["new Game({ moves: 'b2 c9' })", "bad-cell", "move 2, c9, is off this 3x3 board"],
  ["new Game({ moves: 'b2b2' })", "cell-taken", "move 2, b2, is already taken"],
];

test("each bad argument throws a coded Error, and leaves the game unchanged and usable", async ({ page }) => {
  for (const [call, code, words] of REFUSALS) {
    const outcome = await page.evaluate(`{
      const game = new Game({ moves: "a1" });
      const finished = new Game({ moves: "a1a2b1b2c1" });
      let error;
      try { ${call}; } catch (thrown) { error = thrown; }
      game.play(4);
      finished.undo();
      [error instanceof Error, error?.code, error?.message, game.moves(), finished.moves()];
    }`);
    expect(outcome, call).toEqual([true, code, expect.stringContaining(words), "a1b2", "a1a2b1b2"]);
  }
});

test("the module runs in a worker", async ({ page, site }) => {
  const source = `import init, { Game } from "${site}pkg/tictactoe.js";
    await init();
    postMessage(new Game({ moves: "a1" }).ai_move());`;
  const reply = await page.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    });
  }, source);
  expect(reply).toBe(4);
});

test("a record is read from its bytes in the encoding that it names, under the rules that are given", async ({
  page,
}) => {
  const seen = await page.evaluate(() => {
    const { Game } = window;
    const codeOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error.code;
      }
    };
    const bytes = Uint8Array.from("(;GM[1]CA[Shift_JIS]PB[\x94\x5c];B[hh])", (byte) => byte.charCodeAt(0));
    const saved = (record) => Game.from_record(record, { rules: "exact" }).to_record("sgf");
    return [
      saved(bytes),
      saved(bytes.buffer),
      codeOf(() => Game.from_record(bytes)),
      codeOf(() => saved([1])),
      new Game({ rules: "gravity", moves: "4453" }).moves(),
    ];
  });
  const sgf = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Standard]PB[能]\n;B[hh])\n";
  expect(seen).toEqual([sgf, sgf, "bad-record", "bad-option", "d6d5e6c6"]);
});

test("the module runs in Node", async () => {
  const { default: init, Game } = await import(new URL("pkg/tictactoe.js", DIST).href);
  await init({ module_or_path: await readFile(new URL("pkg/tictactoe_bg.wasm", DIST)) });
  expect(new Game({ moves: "a1" }).ai_move()).toBe(4);
});
