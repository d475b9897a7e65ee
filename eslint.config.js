import js from "@eslint/js";
import jsdoc from "eslint-plugin-jsdoc";
import globals from "globals";
import { forOldestBrowsers } from "./tests/frontend/support/oldest-browsers.js";

const UNSAFE = [
  { property: "innerHTML", message: "Players' text must stay text: draw it with html``." },
  { object: "Date", property: "now", message: "Device clocks lie: use serverNow()." },
];

export default [
  { ignores: [".venv/", "build/", "dist/", "**/vendor/"] },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { jsdoc },
    rules: {
      ...js.configs.recommended.rules,
      "jsdoc/reject-any-type": "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...UNSAFE],
    },
  },
  ...forOldestBrowsers("frontend/samegrid_frontend/static", UNSAFE),
  {
    files: ["**/shell/loading.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["**/service-worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
