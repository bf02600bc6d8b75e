import { expect, test } from "vitest";
import { findLiveSquares } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/dead-squares.ts";

test("a square is live if a lone box on it can be pushed to some goal", () => {
  const symbols = [...["#######", "#  .  #", "#     #", "# .   #", "#     #", "#######"].join("")];
  const floor = Uint8Array.from(symbols, (symbol) => +(symbol !== "#"));
  const goals = [...symbols.keys()].filter((square) => symbols[square] === ".");
  const liveSquares = findLiveSquares(floor, [-7, 7, -1, 1], goals);
  const actual = symbols.map((symbol, square) => (liveSquares[square] ? "o" : symbol)).join("");
  expect(actual.match(/.{7}/g)).toEqual(["#######", "# ooo #", "# ooo #", "# ooo #", "#     #", "#######"]);
});
