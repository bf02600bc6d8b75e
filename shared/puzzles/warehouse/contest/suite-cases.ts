/** The stored cases of the suite. A name in backquotes is the search in test/bench/extremes/ that found them. */

export const SAMPLE = ["3 1 1/2../.../.E.", "3 1 1/4../.../..E", "4 1 1/2..2/2.../.23./E.42"];

export const BOUNDARIES = [
  // The agent starts on the exit, next to it, or diagonally from it.
  "3 1 2/2E./.../..3",
  "3 1 1/2E./.../...",
  "3 1 1/2../.E./...",
  // A crate of each height just fits, or is one cell too long.
  "4 1 1/3.../...E/..../....",
  "5 1 1/4..../....E/...../...../.....",
  "3 1 1/3../..E/...",
  "4 1 1/4.../...E/..../....",
  // A crate would fall onto the exit or onto another crate.
  "3 1 1/2.E/.../...",
  "4 1 1/3..2/...E/..../....",
  // The end of a row is not next to the start of the following row.
  "8 1 8/.......4/E......./......../......../......../......../......../........",
  // A full board.
  "8 1 1/23423423/23423423/23423423/23423423/23423423/23423423/23423423/4444444E",
];

/** `warehouse-key`: the best route passes a state that differs from an earlier one only in which crates stand. */
export const COUNTEREXAMPLES = [
  "6 5 6/2.2..2/.32.../E.2223/.2.33./..3..2/23.22.",
  "6 2 2/...22./223.2./.32322/E.2222/2.2..2/.32..2",
  "6 4 4/.2..22/2..22./2..233/3222.3/323..3/22.E3.",
  "6 4 2/E22..3/22.223/..333./222222/22..2./.2..23",
];

/** `warehouse-steps` at sizes 4 to 6. */
export const LONG_SMALL_ROUTES = [
  "4 4 4/2433/2.../...2/E.32",
  "5 1 5/33423/2..../22.../.3222/E....",
  "6 1 4/.2.2../.2...2/22...2/32.2.2/.42.23/E.224.",
];

/** `warehouse-topples`. */
export const MAX_TOPPLE_CASES = [
  "8 7 3/.322.2E./2...4..2/2242.22./......../2..3.2../..2..22./2.2....2/2..42...",
];

/** `warehouse-steps` and `warehouse-crates`. The first also has 443,043 states, so it exposes hash collisions. */
export const MAX_STEP_CASES = [
  "8 3 3/3......3/..243.../..2.2.../...22.../.432.2.2/.4.2..22/.24...4./44...2.E",
  "7 1 3/..2...4/2.43.../...2.../.3.2.../2432.../......E/2.22..2",
  "8 3 7/.2222343/E.32.4.3/.244..43/24..22../222..2../2.3222.2/.4.....2/424...44",
  "8 4 6/...22.3./E.33..../.32...../.4...233/.323.2../...222.3/..2..2../244.....",
];

/** A mutation of a `crowded` board, chosen so that breadth-first search visits just over 2^20 states. */
export const MAX_STATE_CASES = [
  "8 8 3/.42....E/2..2.22./...33.../.22.2.../.4.22.../.2..222./.2222..2/..2....4",
];
