// A folder outside the project, and commands to run in it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "../browser/fixtures.js";
import { ROOT } from "../browser/host.js";

export const inProject = (path) => fileURLToPath(new URL(path, ROOT));
// Shared and kept, so that the libraries are compiled once.
export const TARGET = inProject("target/packages");

export const test = base.extend({
  /** An empty folder outside the project, whose workspace would otherwise claim it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(realpathSync(tmpdir()), "tictactoe-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

export function run(cwd, [program, ...args], input = "") {
  // On Windows, npm and tsc are scripts, and the shell that runs them splits at spaces.
  const shell = process.platform === "win32";
  if (shell) [program, ...args] = [program, ...args].map((word) => (word.includes(" ") ? `"${word}"` : word));
  const env = { ...process.env, CARGO_TARGET_DIR: TARGET, FORCE_COLOR: "0" };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, input, shell, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}: ${error ?? stdout + stderr}`).toBe(0);
  return { stdout, stderr };
}
