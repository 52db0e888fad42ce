/**
 * What passes between a page and its room. `widget/pages/play/src/room/messages.rs` has the other end.
 *
 * @typedef {Omit<import("../storage/stores/games.js").SavedGame, "at">} Game
 * @typedef {{ level: number, seed: number, hint: boolean, position: string | null, moves: string[] }} Thought
 *
 * @typedef {{ type: "queue" | "invite" | "cancel" | "resign" | "rematch" | "leave" }
 *   | { type: "join", code: string }
 *   | { type: "move", name: string }} Order
 *
 * @typedef {object} Reply
 * @property {string} html
 * @property {string[]} reel
 * @property {Game | null} game
 * @property {Thought | null} think
 * @property {Order | null} order
 * @property {number | null} clock
 * @property {{ side: string, level: number } | null} settings
 * @property {string | null} lists
 *
 * @typedef {{ tell(event: string): string }} Door
 *
 * @typedef {object} Rules What differs from game to game.
 * @property {import("../online/protocol.js").Game} key
 * @property {(root: string, embedded: boolean, seed: bigint) => Promise<Door>} enter
 * @property {(thought: Thought, signal: AbortSignal) => Promise<string>} think
 */
export {};
