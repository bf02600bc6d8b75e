import { DiagnosticError } from "../../shared/core/diagnostic.ts";
import {
  type CaseSelection,
  countSelectedCases,
  sliceSelection,
} from "../../shared/services/case-selection.ts";
import { type IndexedCase, parseSelectedCases } from "../../shared/services/case-stream.ts";
import type { Section } from "../../shared/text/sections.ts";
import {
  type Block,
  type CaseEntry,
  countCases,
  getFirstCaseIndex,
  isSection,
  type RunnerSettings,
  type TaskResult,
} from "./tasks.ts";

/** A section may exceed a task's size by this factor, since text crosses threads much faster than parsed cases. */
const SECTION_TOLERANCE = 3;

export interface QueueOptions extends Pick<RunnerSettings, "type" | "sourceOptions"> {
  readonly selection: CaseSelection;
  /** Where present, every section is parsed here, and each case passes through it. */
  readonly createEntry?: (indexedCase: IndexedCase) => CaseEntry;
  /** Receives the error that ends the text before case `caseIndex`. */
  readonly onError: (caseIndex: number, error: DiagnosticError) => void;
}

/** The cases that wait for a thread, in input order. A section stays text unless it must be divided. */
export class CaseQueue {
  private readonly blocks: Block[] = [];
  /** The blocks of one case that a task has abandoned. */
  private readonly hardBlocks = new WeakSet<Block>();

  constructor(private readonly options: QueueOptions) {}

  get caseCount(): number {
    return this.blocks.reduce((sum, block) => sum + countCases(block), 0);
  }

  /** `Infinity` if the queue is empty. */
  get firstCaseIndex(): number {
    return this.blocks.length > 0 ? getFirstCaseIndex(this.blocks[0]) : Infinity;
  }

  get isFirstCaseHard(): boolean {
    return this.hardBlocks.has(this.blocks[0]);
  }

  get hasAbandonedCase(): boolean {
    return this.blocks.some((block) => this.hardBlocks.has(block));
  }

  addSection(section: Section): void {
    const { caseOffset, caseCount, hasError } = section;
    const { selection, createEntry } = this.options;
    const isWhole =
      countSelectedCases(sliceSelection(selection, caseOffset, caseOffset + caseCount)) === caseCount;
    this.insertBlock(isWhole && !hasError && !createEntry ? section : this.parseBlock(section));
  }

  /** Removes a hard case alone, or else about `maxCaseCount` cases. Returns no block if the first case has an error. */
  takeBlocks(maxCaseCount: number): Block[] {
    const { blocks } = this;
    if (this.isFirstCaseHard) return blocks.splice(0, 1);
    const taken: Block[] = [];
    let spareCount = maxCaseCount;
    if (
      blocks.length > 0 &&
      isSection(blocks[0]) &&
      countCases(blocks[0]) <= SECTION_TOLERANCE * maxCaseCount
    )
      spareCount = Math.max(spareCount, countCases(blocks[0]));
    while (blocks.length > 0 && !this.isFirstCaseHard && countCases(blocks[0]) <= spareCount) {
      spareCount -= countCases(blocks[0]);
      taken.push(...blocks.splice(0, 1));
    }
    if (taken.length > 0 || blocks.length === 0) return taken;
    const entries = this.parseBlock(blocks.splice(0, 1)[0]);
    this.insertBlock(entries.slice(maxCaseCount));
    return entries.length > 0 ? [entries.slice(0, maxCaseCount)] : [];
  }

  /** Puts back the cases of `blocks` that a task did not finish. */
  restoreBlocks(blocks: readonly Block[], { records, abandoned }: TaskResult): void {
    for (const block of blocks.slice(records.length)) this.insertBlock(block);
    const lastBlock = blocks[records.length - 1];
    const finishedCount = records.at(-1)?.caseCount;
    if (!lastBlock || (!abandoned && finishedCount === countCases(lastBlock))) return;
    const entries = this.parseBlock(lastBlock).slice(finishedCount);
    if (abandoned && entries.length > 0) {
      const [entry] = entries.splice(0, 1);
      const hardBlock = [{ ...entry, optimization: abandoned.optimization ?? entry.optimization }];
      this.hardBlocks.add(hardBlock);
      this.insertBlock(hardBlock);
    }
    this.insertBlock(entries);
  }

  /** The selected cases of `block`, up to an error. */
  parseBlock(block: Block): readonly CaseEntry[] {
    if (!isSection(block)) return block;
    const { type, sourceOptions, selection, createEntry, onError } = this.options;
    const entries: CaseEntry[] = [];
    try {
      for (const entry of parseSelectedCases(type.kind, block, sourceOptions, selection))
        entries.push(createEntry?.(entry) ?? entry);
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      onError((entries.at(-1)?.caseIndex ?? block.caseOffset - 1) + 1, error);
    }
    return entries;
  }

  private insertBlock(block: Block): void {
    if (countCases(block) === 0) return;
    const index = this.blocks.findLastIndex((other) => getFirstCaseIndex(other) < getFirstCaseIndex(block));
    this.blocks.splice(index + 1, 0, block);
  }
}
