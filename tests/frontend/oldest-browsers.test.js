import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function faults(name, source) {
  const filePath = `frontend/samegrid_frontend/static/samegrid/${name}`;
  const [{ messages }] = await eslint.lintText(source, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

const inScript = (code) => faults("any.js", `export const use = (x) => [x, ${code}];`);

test("the lint refuses a script that one of the oldest browsers cannot run", async () => {
  for (const code of [
    "AbortSignal.timeout(1)",
    "x.toSorted()",
    "x.toReversed()",
    "x.toSpliced(1, 1)",
    "x.with(0, 1)",
    "new FormData(x, x.submitter)",
    'x.matches("label:has(:checked)")',
    "x.querySelector(`#${x}:has(a)`)",
    "Object.groupBy(x, x)",
    "URL.canParse(x)",
    "requestIdleCallback(x)",
    "navigator.wakeLock",
    "x.ariaLabel",
    "x.checkVisibility()",
    "x.showPopover()",
    "x.inert",
    "x`<div popover=auto></div>`",
    "/(?<=a)b/",
    "class { static {} }",
  ]) {
    assert.match(await inScript(code), /lacks it/, code);
  }
  assert.match(await inScript("/[a]/v"), /Parsing error/);
  assert.match(await faults("shell/loading.js", "() => {};"), /Parsing error/);
});

test("the lint lets a script use what they all have", async () => {
  const code = "x.at(-1), x.findLast(x), structuredClone(x), new FormData(x), x.showModal()";
  assert.equal(await inScript(code), "");
});

test("the lint refuses a style that one of them lacks, unless it is guarded", async () => {
  for (const style of [
    "a:has(b) { color: red }",
    "a:dir(rtl) { color: red }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { & b { color: red } }",
    "@container (min-width: 1px) { a { color: red } }",
    "@media (width > 1px) { a { color: red } }",
    "a { height: 100dvh }",
    "a { width: min(1px, 9cqi) }",
    "a { --side: 100svh }",
    "a { --tint: oklch(0 0 0) }",
    "a { grid-template-rows: subgrid }",
    "a { translate: 1px }",
    "a { user-select: none }",
  ]) {
    assert.match(await faults("any.css", style), /lacks it|baseline/, style);
  }
  const guarded = `@supports selector(:has(*)) { a:has(b) { color: red } }
    @supports (height: 1svh) { a { --side: 100svh } }
    a:focus-visible { margin-inline: 0; -webkit-user-select: none; user-select: none }`;
  assert.equal(await faults("any.css", guarded), "");
});
