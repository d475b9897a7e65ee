/** What the socket carries. OpenAPI describes the payloads, but not the messages around them. */

/** @import {Challenge, Move, Player, Progress, Race, Refusal, Result, Schemas} from "./types.js" */

/**
 * @typedef {"attempt" | "race" | "screen" | "challenge" | "club" | "leaderboard"
 *   | "tournament"} Topic
 * @typedef {"inbox" | "friends"} OwnTopic
 *
 * @typedef {{type: "ping"}
 *   | {type: "move", attempt: string, seq: number, move: Move, follows: boolean}
 *   | {type: "watch"} & Partial<Record<Topic, string> & Record<OwnTopic, true>>} Sent
 *
 * @typedef {object} Received Each message from the server, by its `type`.
 * @property {{server_now: number}} pong
 * @property {{attempt: string, seq: number, result: Result | null}} ack
 * @property {{attempt: Schemas["AttemptJson"]}} attempt
 * @property {{race: Race}} race
 * @property {{tournament: Schemas["TournamentJson"]}} tournament
 * @property {{race: string, player: string, seq: number} & Progress} progress
 * @property {{race: string, player: string, seq: number, board: unknown[]}} board
 * @property {{challenge: Challenge}} challenge
 * @property {{club: string}} club
 * @property {Schemas["InboxJson"]} inbox
 * @property {{online: string[]}} friends
 * @property {{race: string, player: Player} & Schemas["NewReaction"]} reaction
 * @property {{leaderboard: string} & Schemas["LeaderboardJson"]} leaderboard
 * @property {Refusal & Partial<Record<Topic, string>> & {seq?: number}} error
 *
 * @typedef {{[Type in keyof Received]: {type: Type} & Received[Type]}[keyof Received]} Message
 */

export {};
