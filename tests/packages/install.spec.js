import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { TARGET, inProject, run, test } from "./scratch.js";

const SOURCES = ["Cargo.toml", "Cargo.lock", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs", "src", "xtask"];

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
