/** The shapes that the server sends. Puzzles, boards and solutions belong to each game. */

/**
 * @typedef {{op: string, [field: string]: any}} Move
 * @typedef {{id: string, name: string}} Player
 *
 * @typedef {object} Chart
 * @property {string} id
 * @property {string} game
 * @property {number} size
 * @property {string} difficulty As measured.
 * @property {number | null} seed
 * @property {string | null} asked_difficulty What the seed was used with.
 * @property {number | null} atlas
 * @property {any} puzzle
 * @property {Record<string, any>} facts
 * @property {{solver: string, steps: number}[]} proofs
 *
 * @typedef {object} Result
 * @property {boolean} ranked
 * @property {string | null} practice_reason
 * @property {number} time_ms
 * @property {number} score
 * @property {number} undone
 * @property {boolean} held
 *
 * @typedef {object} Attempt
 * @property {string} id
 * @property {string} game
 * @property {string} goal
 * @property {Chart} chart
 * @property {boolean} ranked
 * @property {string | null} practice_reason
 * @property {number} seq How many moves the server has stored.
 * @property {Move[]} [moves]
 * @property {string | null} [club] The id of the player's club that set the chart.
 * @property {any[]} [board]
 * @property {number} started_at
 * @property {number} server_now
 * @property {boolean} racing
 * @property {boolean} closed
 * @property {string | null} [ghost] The id of the finish that it is raced against.
 * @property {string | null} [continues] The id of the attempt that Keep solving carried on from.
 * @property {Result | null} result
 *
 * @typedef {object} Racer
 * @property {string} id
 * @property {string} name
 * @property {"present" | "away" | "finished" | "resigned"} status
 * @property {number | null} rank
 * @property {number | null} rank_so_far
 * @property {Result | null} result
 * @property {string | null} practice_reason
 * @property {boolean} removed
 * @property {boolean} removable Whether the host may remove them now.
 * @property {boolean} name_hidden
 * @property {{before: number, after: number} | null} rating
 *
 * @typedef {object} Series
 * @property {number} round
 * @property {number | null} first_to
 * @property {Record<string, number>} wins
 * @property {string[]} winners
 *
 * @typedef {object} Rematch
 * @property {Player[]} players Who has taken the offer.
 * @property {boolean} host_came
 * @property {boolean} open Whether it is still a lobby.
 *
 * @typedef {object} Race
 * @property {string} code
 * @property {"hosted" | "quick_match"} kind
 * @property {string} url
 * @property {string} game
 * @property {string} goal
 * @property {number} size
 * @property {string | null} difficulty
 * @property {number | null} seed
 * @property {boolean} custom
 * @property {"speed" | "score"} mode
 * @property {number} time_limit_s
 * @property {"lobby" | "countdown" | "running" | "finished"} state
 * @property {number} version
 * @property {Player} host In a quick match, only the first seat.
 * @property {boolean} hosting Whether the viewer has a host's powers.
 * @property {boolean} host_races
 * @property {boolean} locked
 * @property {boolean} show_boards
 * @property {boolean} rated
 * @property {string | null} unrated_reason
 * @property {boolean} removal_unrates
 * @property {number} least_first_to
 * @property {"removed" | "locked" | "full" | null} barrier
 * @property {boolean} may_rematch
 * @property {boolean} removed
 * @property {Player[]} removed_players Empty for all but the host.
 * @property {Series} series
 * @property {any} puzzle For a spectator who is shown the boards.
 * @property {number} server_now
 * @property {number | null} starts_at
 * @property {number | null} ends_at
 * @property {number | null} closes_at When it ends unless an absent racer comes back.
 * @property {"all_done" | "time_limit" | "absent" | "called_off" | null} end_reason
 * @property {string | null} next
 * @property {Rematch | null} rematch
 * @property {Racer[]} players
 * @property {Attempt | null} my_attempt
 *
 * @typedef {{code: string, url: string, portable_url: string | null, score: number | null}} Challenge
 * @typedef {{verified: boolean, attempt: string | null, player: Player | null, score: number,
 *   time_ms: number | null}} Target
 *
 * @typedef {object} Comparison
 * @property {number} difference
 * @property {"better" | "tied" | "lower"} outcome
 * @property {number | null} time_difference_ms
 *
 * @typedef {object} Progress
 * @property {number} filled
 * @property {number} total
 * @property {string | null} mask
 * @property {number | null} score
 */

export {};
