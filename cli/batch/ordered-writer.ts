import { type CaseSelection, sliceSelection } from "../../shared/services/case-selection.ts";
import { writeStdout } from "../io.ts";
import { escapeLines, printError } from "../terminal.ts";
import { createRecords } from "./records.ts";
import { type Block, getFirstCaseIndex, isSection, type Records } from "./tasks.ts";

/** Bounds the output that waits for an earlier, hard case. */
const MAX_BUFFERED_LENGTH = 32 * 1024 * 1024;

/** A reorder buffer: it takes records in any order, and writes them in input order. */
export class OrderedWriter {
  /** The counts of all that was written, and with `shouldCollect` the output and the results too. */
  readonly total = createRecords();
  /** The first selected case that has not been written, or `Infinity`. */
  nextCaseIndex: number;
  /** The number of cases that were added, whether written or not. */
  finishedCount = 0;
  private readonly buffer = new Map<number, { records: Records; endCaseIndex: number }>();
  private bufferedLength = 0;

  /** With `shouldCollect`, nothing goes to standard output. */
  constructor(
    private readonly selection: CaseSelection,
    private readonly shouldCollect: boolean,
    private readonly beforeWrite: () => void,
  ) {
    this.nextCaseIndex = selection[0].start;
  }

  get isFull(): boolean {
    return this.bufferedLength >= MAX_BUFFERED_LENGTH;
  }

  get canFlush(): boolean {
    return this.buffer.has(this.nextCaseIndex);
  }

  get isEmpty(): boolean {
    return this.buffer.size === 0;
  }

  /** `records` are those of the first cases of `block`. */
  addRecords(block: Block, records: Records): void {
    const { caseCount, output } = records;
    if (caseCount === 0) return;
    const endCaseIndex = isSection(block) ? block.caseOffset + caseCount : block[caseCount - 1].caseIndex + 1;
    this.buffer.set(getFirstCaseIndex(block), { records, endCaseIndex });
    this.bufferedLength += output.length;
    this.finishedCount += caseCount;
  }

  async flushRecords(): Promise<void> {
    for (let next = this.buffer.get(this.nextCaseIndex); next; next = this.buffer.get(this.nextCaseIndex)) {
      this.buffer.delete(this.nextCaseIndex);
      this.bufferedLength -= next.records.output.length;
      this.nextCaseIndex = sliceSelection(this.selection, next.endCaseIndex)[0]?.start ?? Infinity;
      await this.writeRecords(next.records);
    }
  }

  private async writeRecords({ caseCount, output, results, messages, statusCounts }: Records): Promise<void> {
    const { total } = this;
    total.caseCount += caseCount;
    for (const status of Object.keys(statusCounts) as (keyof typeof statusCounts)[])
      total.statusCounts[status] += statusCounts[status];
    for (const result of results) total.results.push(result);
    this.beforeWrite();
    if (this.shouldCollect) total.output += output;
    else await writeStdout(output);
    for (const { text, isError } of messages) {
      if (isError) printError(text);
      else console.error(escapeLines(text));
    }
  }
}
