import { readFileSync } from "node:fs";
import { ROOT } from "../browser/host.js";

/** The one block in this language in `docs/embedding.md`. */
export function example(language) {
  const [, block] = readFileSync(new URL("docs/embedding.md", ROOT), "utf8").split(`\`\`\`${language}`);
  return block.split("```")[0].trimStart();
}
