// The server's messages, as docs/hosting.md describes them.

export const VERSION = 1;

/** @typedef {"reversi" | "checkers"} Game */
/** @typedef {"black" | "white"} Side */

/**
 * The whole match, sent again after every change.
 * @typedef {object} Match
 * @property {"match"} type
 * @property {Game} game
 * @property {string} token Takes this seat back after a reload. It stays the same in a rematch.
 * @property {number} round 1, and one more with each rematch.
 * @property {Side} you
 * @property {string[]} moves Without skips.
 * @property {Side | null} turn
 * @property {number | null} clock_ms What the side to move had left when this was sent.
 * @property {{winner: Side | null, reason: "played" | "resigned" | "timeout" | "aborted"} | null} result
 * @property {boolean} opponent_connected
 * @property {"you" | "opponent" | null} rematch Who has asked for one.
 */

/**
 * @typedef {Match
 *   | {type: "waiting", game: Game, wait_ms: number}
 *   | {type: "no_opponent", game: Game}
 *   | {type: "invited", game: Game, code: string, token: string, expires_ms: number}
 *   | {type: "invitation_expired"}
 *   | {type: "cancelled"}} News
 */

/** @typedef {News | {type: "welcome" | "pong"} | {type: "error", code: string, message: string}} Reply */

/**
 * @typedef {{type: "queue" | "invite", game: Game}
 *   | {type: "join", game: Game, code: string}
 *   | {type: "resume", token: string}
 *   | {type: "move", ply: number, move: string}
 *   | {type: "hello", version: number, visitor?: string}
 *   | {type: "cancel" | "resign" | "rematch" | "ping"}} Request
 */
