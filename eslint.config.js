import js from "@eslint/js";
import jsdoc from "eslint-plugin-jsdoc";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/", "**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { jsdoc },
    rules: {
      "jsdoc/reject-any-type": "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Players' text must stay text: draw it with html``." },
        { object: "Date", property: "now", message: "Device clocks lie: use serverNow()." },
      ],
    },
  },
  { files: ["**/service-worker/*"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
