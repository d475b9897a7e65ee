/**
 * Finds a route's body and answer in the API's description, from the address as a caller writes
 * it: `attempts/${id}/hint` is "attempts/{attempt_id}/hint".
 */

/** @import {paths} from "#openapi" */

/** @typedef {"GET" | "POST" | "PATCH" | "DELETE"} Method */

/**
 * @template {string} Address
 * @typedef {Address extends `${infer Path}?${string}` ? Segments<Path>
 *   : Address extends `${infer First}/${infer Rest}` ? [First, ...Segments<Rest>]
 *   : [Address]} Segments
 */

/**
 * The segments of a described path, with any string in place of each parameter.
 * @template {string[]} Parts
 * @typedef {{[At in keyof Parts]: Parts[At] extends `{${string}}` ? string : Parts[At]}} Pattern
 */

/**
 * `never` if the API has no such route.
 * @template {Method} M
 * @template {string} Address
 * @typedef {{
 *   [Path in keyof paths]: Segments<`/${Address}`> extends Pattern<Segments<Path>>
 *     ? NonNullable<paths[Path][Lowercase<M>]>
 *     : never
 * }[keyof paths]} Operation
 */

/**
 * @template {Method} M
 * @template {string} Address
 * @typedef {[Operation<M, Address>] extends [never] ? "a route that the API has" : Address} Route
 */

/**
 * @template Part A request or a response.
 * @template Otherwise
 * @typedef {Part extends {content: {"application/json": infer Json}} ? Json : Otherwise} JsonIn
 */

/**
 * @template {Method} M
 * @template {string} Address
 * @typedef {Operation<M, Address> extends {requestBody?: infer Request}
 *   ? JsonIn<Request, undefined>
 *   : never} Body
 */

/**
 * Only JSON is read. A file has a link, or comes by `download()`.
 * @template {Method} M
 * @template {string} Address
 * @typedef {Operation<M, Address> extends {responses: infer Responses}
 *   ? JsonIn<Responses[keyof Responses & (200 | 201)], never>
 *   : never} Answer
 */

export {};
