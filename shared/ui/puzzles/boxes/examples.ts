import type { Example } from "../../interfaces.ts";

export const boxesExamples: readonly Example[] = [
  { id: "thereAndBack", text: "7 7\n....#.S\nT......\n.......\n#####B#\n.......\n.......\n.....#.\n" },
  {
    id: "longWayRound",
    text: "9 9\n#.....#..\n.#####..#\n#..##....\n.##..#.#.\n.....S.#.\n..#.##...\n..#......\n#..B##...\n.....#.#T\n",
  },
  { id: "soNear", text: "6 7\n...#...\n.B.#.T.\n...#...\n.#.##.#\n.......\nS..####\n" },
];
