// The packed package, installed outside the checkout.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { HEAD, elementOn, publish } from "../browser/element.js";
import { expect } from "../browser/fixtures.js";
import { DIST, startHost } from "../browser/host.js";
import { example } from "./docs.js";
import { inProject, run, test as base } from "./scratch.js";

const VERBS = example("README.md", "js");
const VERBS_OUTPUT = /console\.log.*\/\/ (.*)/.exec(VERBS)[1];

const test = base.extend({
  project: async ({ folder }, use) => {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    const archive = run(folder, ["npm", "pack", fileURLToPath(new URL("pkg", DIST))]).stdout.trim();
    run(folder, ["npm", "install", "--offline", "--no-audit", `./${archive}`]);
    await use(folder);
  },
});

function runScript(project, script, ...flags) {
  writeFileSync(join(project, "script.js"), script);
  return run(project, ["node", ...flags, "script.js"]).stdout.trim();
}

/** Calls `visit` with the address of a static host for the folder. */
async function hosting(folder, visit, headers = {}) {
  const host = await startHost(pathToFileURL(`${folder}/`), "/blog/");
  host.headers = headers;
  await visit(host.url).finally(host.stop);
}

test("in Node it runs the README's verbs and the docs' bot, with or without init", ({ project }) => {
  expect(runScript(project, VERBS)).toBe(VERBS_OUTPUT);
  const bot = example("docs/embedding.md", "js");
  expect(runScript(project, bot)).toBe("Draw");
  expect(runScript(project, bot.replace('=== "A"', '=== "B"'))).toBe("Draw");
  for (const name of ["tictactoe", "tictactoe/tictactoe.js"]) {
    const byHand = `
      import { readFileSync } from "node:fs";
      import init, { Game } from "${name}";
      await init({ module_or_path: readFileSync(new URL(import.meta.resolve("tictactoe/tictactoe_bg.wasm"))) });
      console.log(new Game({ moves: "a1" }).solve());`;
    expect(runScript(project, byHand)).toBe("{ value: 'draw', cell: 4 }");
  }
});

test("when unfreed games fill the memory, the error says so and the games play on", ({ project }) => {
  const script = `
    import { Game } from "tictactoe";
    const games = [new Game()];
    games[0].legal_moves();
    try {
      for (;;) games.push(games[0].clone());
    } catch ({ message }) {
      games[0].play(4);
      console.log(message, games[0].legal_moves().join(""));
    }
    games.splice(1).forEach((game) => game.free());
    console.log(games[0].clone().moves());`;
  expect(runScript(project, script, "--wasm-max-mem-pages=500")).toMatch(/call free\(\).* 01235678\nb2$/);
});

test("its types check strictly, the element's too", ({ project }) => {
  cpSync(new URL("typed-use.ts", import.meta.url), join(project, "typed-use.ts"));
  for (const module of ["nodenext", "preserve"]) {
    const options = ["--strict", "--noEmit", "--target", "es2020", "--module", module];
    run(project, [inProject("tests/node_modules/.bin/tsc"), ...options, "typed-use.ts"]);
  }
});

test("a plain page runs the README's verbs and both pages' elements", async ({ page, project }) => {
  const site = join(project, "site");
  mkdirSync(site);
  cpSync(join(project, "node_modules/tictactoe"), join(site, "pkg"), { recursive: true });
  const verbs = `<script type="module">${VERBS.replace('"tictactoe"', '"./pkg/tictactoe.js"')}</script>`;
  const elements = example("README.md", "html") + example("docs/embedding.md", "html");
  writeFileSync(join(site, "index.html"), HEAD + verbs + elements);
  await hosting(site, async (address) => {
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(address);
    expect((await logged).text()).toBe(VERBS_OUTPUT);
    for (const game of [elementOn(page, 0), elementOn(page, 1)]) {
      await game.play("a1");
      await game.expectMarks(2);
    }
  });
});

test("the docs' script plays on their element", async ({ page, host }) => {
  publish(host, [1, 2].map((place) => example("docs/embedding.md", "html", place)).join(""));
  const logged = page.waitForEvent("console");
  await page.goto(host.url);
  expect((await logged).text()).toBe("A 5");
  await elementOn(page).expectMarks(2);
});

test("it runs in React under Vite, built and in development", async ({ page, project }) => {
  for (const name of ["react", "react-dom"]) {
    symlinkSync(inProject(`tests/node_modules/${name}`), join(project, "node_modules", name), "junction");
  }
  cpSync(new URL("react-use.jsx", import.meta.url), join(project, "main.jsx"));
  writeFileSync(join(project, "index.html"), `${HEAD}<main></main><script type="module" src="main.jsx"></script>`);
  const play = async (address) => {
    await page.goto(address);
    await elementOn(page).play("a1");
    await expect(page.locator("output")).toHaveText("A0 B4");
    await page.getByRole("button", { name: "Play on 225 cells" }).click();
    await expect(page.locator("[data-cell]")).toHaveCount(225);
  };

  const settings = { root: project, base: "./", logLevel: "error", configFile: false };
  await build(settings);
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
  await hosting(join(project, "dist"), play, { "Content-Security-Policy": policy });
  const server = await (await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } })).listen();
  await play(server.resolvedUrls.local[0]).finally(server.close);
});
