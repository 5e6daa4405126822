// Run ESLint from the repository's root, so that this configuration covers assets/ and benches/ too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  { files: ["assets/loader.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["assets/languages.js", "assets/support.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script", globals: globals.browser } },
  { files: ["assets/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
