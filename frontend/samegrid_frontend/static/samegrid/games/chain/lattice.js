/** The 60° lattice, in axial coordinates [q, r], and its places on the screen. */

/**
 * @import {Cell} from "../../shell/game.js"
 * @typedef {[x: number, y: number]} Place In units of the distance between neighbours.
 */

/** @type {Cell[]} Clockwise from east. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const ROW_HEIGHT = Math.sqrt(3) / 2;

/** @param {Cell} a @param {Cell | undefined} b */
export const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/** @param {Cell[]} cells @param {Cell} cell */
export const holds = (cells, cell) => cells.some((other) => same(cell, other));

/** @param {Cell} a @param {Cell} b */
export const inReadingOrder = (a, b) => a[1] - b[1] || a[0] - b[0];

/** @param {Cell} cell @returns {Cell[]} */
export const neighbours = ([q, r]) => DIRECTIONS.map(([dq, dr]) => [q + dq, r + dr]);

/** @param {Cell} a @param {Cell} b */
export function distance(a, b) {
  const [dq, dr] = [b[0] - a[0], b[1] - a[1]];
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** @param {Cell} a @param {Cell} b */
export const inLine = (a, b) => a[0] === b[0] || a[1] === b[1] || a[0] + a[1] === b[0] + b[1];

/**
 * The points after `a`, up to and including `b`, which must be in line with it.
 * @param {Cell} a
 * @param {Cell} b
 * @returns {Cell[]}
 */
export function span(a, b) {
  const [dq, dr] = [Math.sign(b[0] - a[0]), Math.sign(b[1] - a[1])];
  return Array.from({ length: distance(a, b) }, (_, at) => [
    a[0] + dq * (at + 1),
    a[1] + dr * (at + 1),
  ]);
}

/**
 * 0 to 5, clockwise from east.
 * @param {Cell} a
 * @param {Cell} b
 */
export const heading = (a, b) => neighbours(a).findIndex((next) => same(next, span(a, b)[0]));

/**
 * The same text for points that turning, mirroring or sliding maps onto each other.
 * @param {Cell[]} points
 */
export function shapeOf(points) {
  const images = DIRECTIONS.flatMap((qAxis, turn) =>
    [1, 5].map((side) => {
      const rAxis = DIRECTIONS[(turn + side) % 6];
      /** @type {Cell[]} */
      const image = points.map(([q, r]) => [
        q * qAxis[0] + r * rAxis[0],
        q * qAxis[1] + r * rAxis[1],
      ]);
      const [first] = image.sort(inReadingOrder);
      return image.map(([q, r]) => [q - first[0], r - first[1]]).join(" ");
    }),
  );
  return images.sort()[0];
}

/** @param {Cell} cell @returns {Place} */
export const placeOf = ([q, r]) => [q + r / 2, r * ROW_HEIGHT];

/** @param {Cell} cell @param {Place} place */
export function gapTo(cell, [x, y]) {
  const [cellX, cellY] = placeOf(cell);
  return Math.hypot(cellX - x, cellY - y);
}

/** @param {Cell[]} cells @param {Place} place @returns {Cell | undefined} */
export const nearest = (cells, place) =>
  [...cells].sort((a, b) => gapTo(a, place) - gapTo(b, place))[0];

/**
 * The box around the cells, with half a unit to spare on each side.
 * @param {Cell[]} cells
 */
export function boundsOf(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => placeOf(cell)[axis]));
  const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
  return { left, top, width: Math.max(...xs) + 0.5 - left, height: Math.max(...ys) + 0.5 - top };
}
