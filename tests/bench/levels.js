// Matches between the levels of the classic game.
import { report } from "./harness.js";
import { described, ladder, match } from "./matches.js";

ladder({ board: "3x3x3", marks: 0 }, (score) => score > 0.5);
ladder({ board: "7x7x4", marks: 2 }, (score) => score > 0.5);
ladder({ board: "15x15x5", marks: 2 }, (score) => score >= 0.75);

const result = match({ board: "9x9x4", players: 3, marks: 2 }, "best", "medium");
const share = result.won / (result.won + result.lost);
report("9x9x4: best against two mediums, of decided games", described(share, result), share >= 0.6);
