// What the program answers. `view.rs` and `desk.rs` write it.

/** @import { Caption } from "./asking.js" */
/** @import { Passage, Reel, Stage } from "./film.js" */
/** @import { Choice } from "./picks.js" */
/** @import { Topic } from "./rulebook.js" */
/** @import { Fault } from "./transport.js" */
/**
 * @typedef {{ seat: string, side: string, name: string | null, fingerprint: string | null }} Holder
 * @typedef {{ game: string, title: string, scenario: string, turn: number, waiting_for: string[], over: boolean,
 *   result: { winner: string | null, text: string } | null, players: Holder[], entries: number, format: number,
 *   dates: { last: string, pace: number | null, due: string | null, doubtful: boolean } | null,
 *   dropped: string[] }} Summary
 * @typedef {{ offer: boolean, vote: boolean, unread_talk: number, orders: boolean, key_owed: boolean,
 *   restored: boolean, partial: boolean }} Reminders
 * @typedef {"unsent" | "handed_out" | "arrived"} Delivery
 * @typedef {Summary & { ruleset_differences: string[] }} Account A game in which the player holds no seat.
 * @typedef {Summary & { seat: string | null, seats: string[], my_move: boolean, unsent: number, since: string | null,
 *   route: { by: "git" | "folder", path: string } | null, away: boolean, position: string,
 *   reminders: Reminders, delivery: Delivery | null, practice?: string | null }} Own
 * @typedef {Own & { trouble?: Fault | null, notes_changed: string }} Listed
 * @typedef {{ games: Listed[], notices: string[], backed_up: boolean }} Shelf
 * @typedef {{ id: string, name: string, seats: { id: string, name: string, token: string }[], scenarios: string[],
 *   levels: string[] }} Title
 * @typedef {{ titles: Title[], art: string, folders: string[], invitations: Account[],
 *   fingerprint: string | null }} Front
 * @typedef {{ stage: Stage, topics: Topic[], captions: Caption[], ruleset_differences: string[] }} Furniture
 * @typedef {{ answers: string[], ceiling: number | null, words: string[], offered: string[] }} Orders
 * @typedef {{ name: string, text: string, pieces?: string[] }} Sent
 * @typedef {Own & { viewer: number | null, next: { step: string, seat?: number, seats?: number[] }, standing: string,
 *   alone: boolean, solo: string | null, can_undo: boolean, would_stop: number[], would_drop: number[],
 *   time_left: string | null, overdue: boolean, notes: string, orders: Orders,
 *   question: string | null, choices: Choice[], choices_complete: boolean, forecast: string[],
 *   battle_outlook: string[], area_notes: string[][], story: Passage[], foreseen: Passage[], notices: string[],
 *   did: { action?: string | null, subject?: string, story?: Passage[] | null }, now: Reel,
 *   lately: Reel | null, unseen: number, level: string | null, rematch: string | null,
 *   furniture: Furniture | null, sent?: Sent | null }} View
 * @typedef {{ name: string, bytes: string }} Upload
 */

export {};
