import { createSampler, parseStoredCases, type SuiteGroup } from "../suite-groups.ts";
import { sokobanGenerator } from "./generator.ts";
import { sokobanParser } from "./parser.ts";
import { LevelSolver } from "./solver.ts";
import type { Level } from "./types.ts";

const SAMPLE = ["######/#@$ .#/######", "#####/#@ .#/# $ #/#$ .#/#####"];

const BOUNDARIES = [
  "#####/#@$.#/#####",
  "###/#.#/#$#/#@#/###",
  // The player starts on a goal.
  "######/#    #/#+$  #/######",
  // A box starts on a goal, and has to leave it.
  "#######/#     #/#     #/#@$*. #/#######",
  // Ragged rows, and a box that crosses a cell twice.
  "  #####/###   #/#.@$  #/#######",
  // Two boxes in a row cannot be pushed.
  "#######/#@$$..#/#######",
  // An unreachable box that is already on a goal.
  "#######/#@$.#*#/#######",
];

export function createLevelSuite(): SuiteGroup<Level>[] {
  const { styles } = sokobanGenerator;
  const sampleCases = createSampler(new LevelSolver());
  return [
    { name: "sample", cases: parseStoredCases(sokobanParser, SAMPLE) },
    { name: "boundaries", cases: parseStoredCases(sokobanParser, BOUNDARIES) },
    { name: "tiny", cases: sampleCases(styles.tiny, 20) },
    { name: "random", cases: sampleCases(styles.random, 5) },
  ];
}
