// Makes backups of any size.

const FIRST_DATE = 1.7e12;
const MINUTE = 60_000;

/**
 * @param {number} count
 * @param {{ terms?: string, movesOf?: (id: number) => string }} games The last move of each must win for A.
 * @returns {string} A backup of so many games that A has won, a minute apart, with ids from 1.
 */
export function backupOf(count, { terms = "board=3x3x3", movesOf = () => "a1a2b1b2c1" } = {}) {
  const documents = Array.from({ length: count }, (_, index) => {
    const [id, date] = [index + 1, FIRST_DATE + MINUTE * index];
    const moves = movesOf(id);
    const end = moves.match(/[a-z]/g).length;
    const record = { id, terms, names: ["", ""], date, lines: [[0, moves]], end };
    const session = { record, at: end, undone: [], spent: 0, given: 0, paused: false, fixed: false };
    const result = { id, line_up: terms, winner: 0, date, revision: date, is_taken_back: false, is_reset: false };
    const game = { session, revision: date, origin: "link", is_move_list: false, remote: null, result, fork: null };
    return [{ game }, { result }];
  });
  return JSON.stringify({ format: "tictactoe backup", version: 8, preferences: {}, documents: documents.flat() });
}
