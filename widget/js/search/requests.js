/**
 * What the search worker can be asked, and what it replies. A `position` is 64 of `X`, `O` and `-`
 * from a1, then the side to move. A `score` is that side's final lead in discs.
 *
 * @typedef {{ move: string, score: number, exact: boolean }} Valued
 *
 * @typedef {object} Kinds
 * @property {{ request: { position: string, nodes?: number }, reply: Valued[] }} analyze
 *   Every legal move, best first.
 * @property {{ request: { position: string, level: number, seed: number }, reply: Valued }} choose
 *   The computer's move. `seed` is a 32-bit number that stays the same for a game.
 * @property {{ request: { position: string, nodes?: number }, reply: { move: string, score: number, nodes: number } }} solve
 *   Perfect play, or a failure if the proof is out of reach.
 * @property {{ request: { enquiry: unknown }, reply: unknown }} coach
 *   The coach's `Enquiry` and its `Assessment`, which only a page's Rust looks into.
 * @property {{ request: { position: string, wrong: string, right: string, is_costed?: boolean, words: string[][] },
 *   reply: { words: string, line: string[], marks: string[] } }} remark
 *   What is wrong with an exercise's answer, put in the words given, the play that shows it and its squares.
 */
export {};
