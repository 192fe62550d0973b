import { readdirSync } from "node:fs";
import { ROOT } from "./host.js";

/** The tag of each translation. */
export const TAGS = readdirSync(new URL("src/i18n/languages", ROOT))
  .map((file) => file.replace(".ftl", ""))
  .filter((tag) => tag !== "en");
