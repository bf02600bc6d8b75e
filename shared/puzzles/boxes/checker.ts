import { readRoute } from "../../checker/check-route.ts";
import type { AnswerChecker } from "../interfaces.ts";
import { BOXES_BUGS } from "./contest/known-bugs.ts";
import { boxesRules, WORK_PER_MOVE } from "./rules.ts";
import type { Maze, MazeSolution } from "./types.ts";

export const boxesChecker: AnswerChecker<Maze, MazeSolution> = {
  answerPattern: /^[nsew]+$/i,
  readAnswer: (request) =>
    readRoute({ rules: boxesRules, acceptance: "optimal", workPerMove: WORK_PER_MOVE }, request),
  knownBugs: BOXES_BUGS,
};
