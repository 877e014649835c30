import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["crates/web/site/**", "crates/host/page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["crates/web/site/app/requirements.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2015 },
    rules: { "no-var": "off" },
  },
  // These run in Node, and hand functions to the page.
  {
    files: ["crates/{web,host}/{tests,benches}/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, tilery: "readonly" } },
  },
];
