/** Small fixtures. The comments give their expected routes. */

/** wwSesW */
export const MAZE = "3 5\n....S\n..B..\n.T...\n0 0\n";
/** wwSesW, EseenWWW, and impossible. */
export const THREE_MAZES = "3 5\n....S\n..B..\n.T...\n2 5\nTSB..\n##...\n1 5\nTSB..\n0 0\n";
/** Eeee */
export const WAREHOUSE = "5 1 1\n3...E\n.....\n.....\n.....\n.....\n0 0 0\n";
export const MOUNTAIN = "3\n4 0\n20 30\n32 12\n46 36\n62 0\n2 6 0\n3 5 66\n1 8 54\n0\n";
/** rRR */
export const LEVEL = "########\n#      #\n#@ $ . #\n#      #\n########\n";
/** A solution of `LEVEL` with the same pushes and two more moves. */
export const LEVEL_DETOUR = "urdRR";

/** Each objective has one best route, and the two differ. */
export const TRADE_OFF_LEVEL = "#######\n#    ##\n##  $@#\n#     #\n#    .#\n#######\n";
export const TRADE_OFF_ROUTES = { pushes: "dlluurDDldR", moves: "LulDDldRR" };

/** A 999 × 1,000 maze of one serpentine corridor, whose solution has half a million moves. */
export function createSerpentineMaze() {
  const rows = Array.from({ length: 999 }, (_, row) => {
    if (row % 2 === 0) return ".".repeat(1000);
    return row % 4 === 1 ? `${"#".repeat(999)}.` : `.${"#".repeat(999)}`;
  });
  rows[0] = `S${".".repeat(999)}`;
  rows[998] = `TB${".".repeat(998)}`;
  return `999 1000\n${rows.join("\n")}\n`;
}
