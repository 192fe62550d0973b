import { readFileSync } from "node:fs";
import { ROOT } from "../browser/host.js";

/** A block in this language in `docs/embedding.md`, counted from 1. */
export function example(language, place = 1) {
  const blocks = readFileSync(new URL("docs/embedding.md", ROOT), "utf8").split(`\`\`\`${language}`);
  return blocks[place].split("```")[0].trimStart();
}
