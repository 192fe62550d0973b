// A made-up record with all that another program's file can add to the moves.

/** It is longer than a name that is typed may be. */
export const FILE_NAME = "Wolfgang Amadeus Mozart-Wagner";

export const CLUB_GAME = `(;GM[4]FF[4]SZ[15]EV[Club night]PB[Bartholomew Featherstonehaugh]PW[${FILE_NAME}]RE[W+T]
;B[hh];W[hi];B[ih]C[A quiet move, which keeps both diagonals open and asks White to choose a side first.];W[gh]
(;B[ii];W[ij]) (;B[jh]C[Too early.];W[kh]) (;B[gg]C[Playable.]))`;
