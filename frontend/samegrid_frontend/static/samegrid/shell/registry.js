// Opens the shell's joined file. It runs each module once, however many joined files bring it.

/**
 * @typedef {(name: string) => Promise<object>} Importer
 * @typedef {(run: Importer, importer: Importer, meta: {url: string}) => Promise<object>} Body
 */

const JOINED = new URL("../", import.meta.url).href;
const SOURCES = new URL("../samegrid/", JOINED).href;
/** @type {Record<string, Body>} */
const bodies = {};
/** @type {Record<string, Promise<object>>} */
const exported = {};

/**
 * @param {string} name
 * @param {Body} body
 */
export function define(name, body) {
  bodies[name] ??= body;
}

/** @type {Importer} */
export function run(name) {
  const importer = (/** @type {string} */ path) => fetchAndRun(new URL(path, JOINED + name).href);
  return (exported[name] ??= bodies[name](run, importer, { url: SOURCES + name }));
}

/** @param {string} address */
async function fetchAndRun(address) {
  const name = address.slice(JOINED.length);
  if (!bodies[name]) await import(address);
  return run(name);
}
