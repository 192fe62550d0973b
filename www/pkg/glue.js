// The build adds this to the end of the bindings. A bot calls both at every move, and the general glue for slices and
// numbers would take a fifth of its time.
/* global wasm */
/* exported indicesAt, wholeNumber */

let words = new Uint32Array();

/**
 * Lists the places of the set bits in the module's memory, counted from an address.
 * @param {number} address @param {number} count @returns {number[]}
 */
function indicesAt(address, count) {
  // A view is emptied when the memory grows.
  if (words.length === 0) words = new Uint32Array(wasm.memory.buffer);
  const indices = new Array(count);
  for (let word = 0, filled = 0; filled < count; word++) {
    for (let bits = words[(address >>> 2) + word]; bits !== 0; bits &= bits - 1) {
      indices[filled++] = 32 * word + 31 - Math.clz32(bits & -bits);
    }
  }
  return indices;
}

/** @param {unknown} value @returns {number} The value if it is a whole number, and otherwise -1. */
function wholeNumber(value) {
  return Number.isInteger(value) ? Number(value) : -1;
}
