import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["tests/**", "benchmarks/**"], languageOptions: { globals: globals.node } },
  // Generated code follows the rules' steps as they are written, where these checks would have it rearranged.
  { files: ["generated/javascript/*/_{rules,odds,explain}/*"], rules: { "no-unused-vars": "off", "prefer-const": "off" } },
  // In odds, a choice whose habit is always yes or always no becomes that constant.
  { files: ["generated/javascript/*/_odds/*"], rules: { "no-constant-condition": "off" } },
];
