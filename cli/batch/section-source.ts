import type { CaseTotal } from "../../shared/messages/en/command.ts";
import {
  type CaseSelection,
  countSelectedCases,
  sliceSelection,
} from "../../shared/services/case-selection.ts";
import { SelectedSectionReader } from "../../shared/services/case-stream.ts";
import type { ParseOptions } from "../../shared/services/parse.ts";
import type { PuzzleType } from "../../shared/services/puzzle-file.ts";
import { CHUNK_LENGTH } from "../../shared/services/section-reader.ts";
import type { Section } from "../../shared/text/sections.ts";
import type { Input } from "../io.ts";

/** The first sections are short, so that the JIT compiler has seen a section end before it optimizes the parser. */
const FIRST_CHUNK_LENGTH = 2048;

/** Reads an input on demand, and cuts it into the sections that have a selected case. */
export class SectionSource {
  private readonly reader: SelectedSectionReader;
  private readonly chunks: Iterator<Uint8Array> | AsyncIterator<Uint8Array>;
  private unreadBytes: Uint8Array = new Uint8Array(0);
  private readByteCount = 0;

  constructor(
    private readonly input: Input,
    options: ParseOptions,
    private readonly selection: CaseSelection,
  ) {
    const { chunks } = input;
    this.chunks = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
    this.reader = new SelectedSectionReader(options, selection);
  }

  /** Known once a section has been read. */
  get type(): PuzzleType | undefined {
    return this.reader.type;
  }

  get isFinished(): boolean {
    return this.reader.isFinished;
  }

  /** The number of cases so far, selected or not. */
  get caseCount(): number {
    return this.reader.caseCount;
  }

  /** Undefined for an open-ended selection from a pipe. */
  getTotal(): CaseTotal | undefined {
    const { caseCount, isFinished } = this;
    const scale = isFinished ? 1 : (this.input.byteCount ?? Infinity) / this.readByteCount;
    const count = countSelectedCases(sliceSelection(this.selection, 0, Math.round(caseCount * scale)));
    if (caseCount === 0 || count === Infinity) return undefined;
    return { count, isExact: isFinished || count === countSelectedCases(this.selection) };
  }

  countRemainingCases(finishedCount: number): number | undefined {
    const total = this.getTotal();
    return total && total.count - finishedCount;
  }

  /** Returns undefined if the input ends without another section. */
  async readSection(): Promise<Section | undefined> {
    while (!this.isFinished) {
      if (this.unreadBytes.length === 0)
        this.unreadBytes = (await this.chunks.next()).value ?? this.unreadBytes;
      const { caseCount } = this;
      const length = Math.min(CHUNK_LENGTH, FIRST_CHUNK_LENGTH + 2 * this.readByteCount);
      const chunk = this.unreadBytes.subarray(0, length);
      this.unreadBytes = this.unreadBytes.subarray(length);
      this.readByteCount += chunk.length;
      const section = this.reader.readSection(chunk, chunk.length === 0);
      if (section) return section;
      // Skipping cases may take seconds, in which the event loop must run.
      if (this.caseCount > caseCount) await new Promise((resolve) => setImmediate(resolve));
    }
    return undefined;
  }
}
