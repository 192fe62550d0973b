// Reads the element's attributes. The core judges their values.
import { Game } from "./tictactoe.js";

/** @import { FullGameOptions, SearchOptions } from "./tictactoe.js" */
/** @typedef {Map<string | undefined, SearchOptions["level"]>} Levels The computer's level, by its player's letter. */

const TEXTS = ["rules", "board", "first", "position", "moves"];
const NUMBERS = ["players", "undos"];
const SEATS = ["a", "b", "c", "d"];

export const ATTRIBUTES = [...TEXTS, ...NUMBERS, ...SEATS];

/** Throws if one is bad. @param {Element} element @returns {{ options: FullGameOptions, levels: Levels }} */
export function readAttributes(element) {
  /** A blank attribute counts as left out. @param {string} name */
  const read = (name) => element.getAttribute(name)?.trim() || undefined;

  /** @type {Record<string, string | number | undefined>} */
  const given = {};
  for (const name of TEXTS) given[name] = read(name);
  for (const name of NUMBERS) given[name] = toNumber(read(name));
  const options = new Game(given).options();

  const levels = new Map();
  for (const [index, seat] of SEATS.entries()) {
    const player = seat.toUpperCase();
    const level = read(seat)?.toLowerCase();
    if (level && index >= options.players) {
      const error = new Error(`Player ${player} has no seat in a game of ${options.players} players`);
      throw Object.assign(error, { code: "bad-option" });
    }
    if (level && level !== "human") levels.set(player, level);
  }
  // A trial move, which takes no time, makes the core refuse a level that it does not know.
  for (const level of levels.values()) new Game().ai_move({ level, ms: 0 });
  return { options, levels };
}

/** Any other text is left for the core to refuse. @param {string} [text] @returns {string | number | undefined} */
const toNumber = (text) => (text && /^\d+$/.test(text) ? Number(text) : text);
