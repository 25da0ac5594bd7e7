import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the top of the repository, where `npm run lint` starts ESLint.
export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["templates/static/**", "tests/browser/**"], languageOptions: { globals: globals.browser } },
];
