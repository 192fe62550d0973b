/* exported indicesOf */

/**
 * Lists the cells of a bitboard for `legal_moves`. To fill the array from Rust would cost a call for each cell.
 * @param {Uint32Array} rows @param {number} width @param {number} count @returns {number[]}
 */
function indicesOf(rows, width, count) {
  const indices = new Array(count);
  for (let row = 0, filled = 0; filled < count; row++) {
    for (let columns = rows[row]; columns !== 0; columns &= columns - 1) {
      indices[filled++] = row * width + 31 - Math.clz32(columns & -columns);
    }
  }
  return indices;
}
