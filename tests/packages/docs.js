import { readFileSync } from "node:fs";
import { ROOT } from "../browser/host.js";

/** A block in this language in a page of the docs, counted from 1. */
export function example(path, language, place = 1) {
  const blocks = readFileSync(new URL(path, ROOT), "utf8").split(`\`\`\`${language}`);
  return blocks[place].split("```")[0].trimStart();
}
