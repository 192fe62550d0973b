import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { DIST, ROOT } from "../browser/host.js";
import { example } from "./docs.js";

const inProject = (path) => fileURLToPath(new URL(path, ROOT));
const SOURCES = ["Cargo.toml", "Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs", "src", "xtask"];
// Shared and kept, so that the libraries are compiled once.
const TARGET = inProject("target/packages");

const test = base.extend({
  /** An empty folder outside the project, whose workspace would otherwise claim it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

function run(cwd, [program, ...args], input = "") {
  // On Windows, npm and tsc are scripts, and the shell that runs them splits at spaces.
  const shell = process.platform === "win32";
  if (shell) [program, ...args] = [program, ...args].map((word) => (word.includes(" ") ? `"${word}"` : word));
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET, FORCE_COLOR: "0" };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, input, shell, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}: ${error ?? stdout + stderr}`).toBe(0);
  return { stdout, stderr };
}

function installAndPlay(folder, source) {
  run(folder, ["cargo", "install", "--locked", "--debug", "--root", folder, ...source]);
  expect(run(folder, [join(folder, "bin/tictactoe")], "a1\na2\nb1\nb2\nc1\n").stdout).toMatch(/Winner: Player A\n$/);
  expect(run(folder, [join(folder, "bin/pbrain-tictactoe")], "START 15\nEND\n").stdout).toContain("OK");
}

test("the crate packages with no warning, and installs from its package", ({ folder }) => {
  rmSync(join(TARGET, "package"), { recursive: true, force: true });
  const { stderr } = run(inProject("."), ["cargo", "package", "--locked", "--allow-dirty"]);
  expect(stderr).not.toContain("warning");
  const crate = readdirSync(join(TARGET, "package")).find((name) => name.endsWith(".crate"));
  run(folder, ["tar", "-xzf", join(TARGET, "package", crate)]);
  installAndPlay(folder, ["--path", crate.replace(".crate", "")]);
});

test("the crate installs from a git URL", ({ folder }) => {
  // A repository of the files as they are now, committed or not.
  const repository = join(folder, "repository");
  for (const source of SOURCES) cpSync(inProject(source), join(repository, source), { recursive: true });
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const step of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "All"]])
    run(repository, [...git, ...step]);
  installAndPlay(folder, ["--git", pathToFileURL(repository).href, "tictactoe"]);
});

test("pkg/ installs into another project, where it runs and its types check", ({ folder }) => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const archive = run(folder, ["npm", "pack", fileURLToPath(new URL("pkg", DIST))]).stdout.trim();
  run(folder, ["npm", "install", "--offline", "--no-audit", `./${archive}`]);
  writeFileSync(join(folder, "example.js"), example("js"));
  expect(run(folder, ["node", "example.js"]).stdout).toBe("{ value: 'draw', cell: 4 }\n");
  cpSync(new URL("typed-use.ts", import.meta.url), join(folder, "typed-use.ts"));
  const options = ["--strict", "--noEmit", "--target", "es2020", "--module", "nodenext"];
  run(folder, [inProject("tests/node_modules/.bin/tsc"), ...options, "typed-use.ts"]);
});

test("a checkout on Windows has the line ends that the build expects", ({ folder }) => {
  const files = [
    "index.html",
    "style.css",
    "src/i18n/languages/en.ftl",
    "www/boot.js",
    ".ci/run",
    "tests/data/forced-wins.tsv",
  ];
  for (const file of [".gitattributes", ...files]) cpSync(inProject(file), join(folder, file));
  const git = (...args) => run(folder, ["git", "-c", "core.autocrlf=true", ...args]);
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=windows/");
  expect(files.filter((file) => readFileSync(join(folder, "windows", file)).includes("\r"))).toEqual([]);
});
