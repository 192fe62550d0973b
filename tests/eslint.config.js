import js from "@eslint/js";
import globals from "globals";

// Paths are from the project's root, where `cargo xtask lint` runs ESLint.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["www/pkg/*.js"], ignores: ["www/pkg/glue.js"], languageOptions: { sourceType: "module" } },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
