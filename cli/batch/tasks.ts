/** What the main thread and the solver threads exchange. All of it is plain data. */
import type { Outcome, ParallelSearch } from "../../shared/core/outcome.ts";
import type { Locale } from "../../shared/messages/locale.ts";
import type { IndexedCase } from "../../shared/services/case-stream.ts";
import type { Optimization } from "../../shared/services/optimize.ts";
import type { PuzzleType } from "../../shared/services/puzzle-file.ts";
import type { Section } from "../../shared/text/sections.ts";
import type { SourceOptions } from "../../shared/text/source.ts";

export type OutputFormat = "text" | "json" | "jsonl" | "sok";

export interface RunnerSettings {
  readonly type: PuzzleType;
  readonly sourceOptions: SourceOptions;
  readonly outputFormat: OutputFormat;
  readonly locale: Locale;
  readonly timeLimitMs: number;
  /** One counter: the megabytes that the searches of all threads have reserved. */
  readonly reservedMegabytes: Int32Array;
  /** One flag, which stops the searches of all threads. */
  readonly stopFlag: Int32Array;
  /** One flag, set while there are enough jobs for a hard case to race. */
  readonly raceFlag: Int32Array;
}

export interface CaseEntry extends IndexedCase {
  /** Present in `optimize`. */
  readonly optimization?: Optimization;
}

/** Consecutive selected cases: as text, which the thread parses, or parsed already. */
export type Block = Section | readonly CaseEntry[];

export interface Task {
  readonly blocks: readonly Block[];
  /** After this time no case starts, and a case that takes this long is abandoned, so that it delays no other. */
  readonly timeSliceMs: number;
  readonly race?: RaceEntry;
}

/** One thread's part in the race for a case. */
export interface RaceEntry extends Required<Pick<ParallelSearch, "partition">> {
  /** One integer: 0, or 1 plus the index of the partition that was first to decide the case. */
  readonly winner: Int32Array;
  /** When the time limit of the case ends. */
  readonly endMs: number;
}

/** The formatted results of the first `caseCount` cases of a block. */
export interface Records {
  caseCount: number;
  output: string;
  /** For `--json`, the element of `cases` for each. */
  results: { case: number }[];
  /** For standard error. */
  messages: { text: string; isError: boolean }[];
  statusCounts: Record<Outcome["status"], number>;
}

export interface TaskResult {
  /** For each block that was started. Only the last one may be incomplete. */
  readonly records: Records[];
  readonly elapsedMs: number;
  /** Present if a case was started and abandoned: why, when its time limit ends, and how far its route was improved. */
  readonly abandoned?: {
    reason: "time-slice" | "memory" | "stop" | "syntax" | "race";
    endMs?: number;
    optimization?: Optimization;
  };
}

export function isSection(block: Block): block is Section {
  return "text" in block;
}

export function countCases(block: Block): number {
  return isSection(block) ? block.caseCount : block.length;
}

export function getFirstCaseIndex(block: Block): number {
  return isSection(block) ? block.caseOffset : block[0].caseIndex;
}
