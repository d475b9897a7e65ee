/**
 * Short names for what the server sends. `npm run types` generates "#openapi" from the API's
 * description. What is inside a puzzle, a board or a move belongs to each game.
 */

/** @import {components} from "#openapi" */

/**
 * @typedef {components["schemas"]} Schemas
 *
 * @typedef {Schemas["PlayerJson"]} Player
 * @typedef {Schemas["ChartJson"]} Chart
 * @typedef {Chart["puzzle"]} Puzzle
 * @typedef {Schemas["AttemptJson"]["moves"][number]} Move
 * @typedef {Schemas["ResultJson"]} Result
 * @typedef {Schemas["RaceJson"]} Race
 * @typedef {Schemas["RacerJson"]} Racer
 * @typedef {Schemas["TournamentJson"]} Tournament
 * @typedef {Schemas["TournamentRowJson"]} TournamentRow
 * @typedef {Schemas["SeriesJson"]} Series
 * @typedef {Schemas["RematchJson"]} Rematch
 * @typedef {Schemas["ChallengeJson"]} Challenge
 * @typedef {Schemas["TargetJson"]} Target
 * @typedef {Schemas["ComparisonJson"]} Comparison
 * @typedef {Schemas["FriendsJson"]} Friends
 * @typedef {Schemas["ItemJson"]} InboxItem
 * @typedef {Schemas["ErrorDetail"] & {cells?: number[][], line?: number, retry_after_s?: number}} Refusal
 * @typedef {{filled: number, total: number, mask: string | null, score: number | null}} Progress
 */

/**
 * A race sends an attempt without its moves and its club, and a save has no board either.
 * @typedef {Omit<Schemas["BriefAttemptJson"], "board"> & Partial<Schemas["AttemptJson"]>} Attempt
 */

export {};
