/**
 * Finds the levels of an XSB or `.sok` collection among its titles, notes and stored solutions. A block that looks
 * like a board becomes a level or an `InvalidCase`, never a note. An incomplete block is joined with its neighbors,
 * since empty lines may occur inside a board. Each line is parsed a constant number of times.
 */
import { NON_BOARD_SYMBOL } from "./alphabet.ts";
import { type Block, type CollectionLines, type LineRange, MIN_ROW_COUNT } from "./blocks.ts";
import { type BoardResult, MAX_SIDE } from "./board.ts";
import { LineType } from "./line-types.ts";

/** The lines of a level. The lines between two levels are notes. */
export interface LevelRange extends LineRange {
  isMarked?: boolean;
  /** Absent if the level was found without parsing it. */
  result?: BoardResult;
  /** Present if the level is a block by itself: a search that starts there finds the same levels from there on. */
  block?: Block;
}

/** A range of lines, parsed as one level. */
interface Candidate extends LevelRange {
  result: BoardResult;
}

const MAX_PENDING_BLOCK_COUNT = 2 * MAX_SIDE;

export class LevelFinder {
  private readonly ranges: LevelRange[] = [];
  /** Consecutive blocks that are not a board by themselves. At most one has a player. */
  private pending: Block[] = [];

  /** Where `isCompleteBoard` is true, all lines of the block are one level, and they are not parsed. */
  constructor(
    private readonly lines: CollectionLines,
    private readonly isCompleteBoard?: (block: Block) => boolean,
  ) {}

  findLevels(startIndex = 0): LevelRange[] {
    let bestBlock: Block | undefined;
    for (const block of this.lines.findBlocks(startIndex)) {
      if (!bestBlock || block.type > bestBlock.type) bestBlock = block;
      const rest = block.isMarked ? block : this.addAdjacentLevels(block);
      this.addBlock(rest, rest === block);
    }
    this.flushPending();
    // In a text without a board, the block with the highest `LineType` gives the most useful error.
    if (this.ranges.length === 0 && bestBlock) this.addLevel(this.parseRange(bestBlock));
    return this.ranges;
  }

  /** Adds each level of `block` that another board follows without an empty line. Returns the rest of the block. */
  private addAdjacentLevels(block: Block): Block {
    const types = this.lines.types.subarray(0, block.end);
    let rest = block;
    while (hasPlayer(rest)) {
      const { start, rowCount } = rest;
      const secondPlayer = types.indexOf(LineType.playerRow, types.indexOf(LineType.playerRow, start) + 1);
      const result = secondPlayer < 0 ? undefined : this.parseRange({ start, end: secondPlayer }).result;
      if (!result?.ok) break;
      const end = start + result.lastRow + 1;
      // The next board needs a row above its player and one below.
      if (end >= secondPlayer || secondPlayer === block.end - 1 || result.value.boxes.length === 0) break;
      this.flushPending();
      this.addLevel({ start, end, result });
      rest = { ...rest, start: end, rowCount: rowCount - (end - start), gap: 0 };
    }
    return rest;
  }

  private addBlock(block: Block, isWholeBlock: boolean): void {
    if (block.gap === Infinity || this.pending.length >= MAX_PENDING_BLOCK_COUNT) this.flushPending();
    const candidate = this.parseCompleteBlock(block);
    if (candidate) {
      this.flushPending();
      if (isWholeBlock) candidate.block = block;
      this.addLevel(candidate);
      return;
    }
    if (hasPlayer(block)) this.addPendingLevel(block.gap);
    this.pending.push(block);
  }

  /** Returns undefined if `block` is not a board, or could be a part of one. */
  private parseCompleteBlock(block: Block): LevelRange | undefined {
    if (block.isMarked) return this.parseRange(block, true);
    if (this.isCompleteBoard?.(block)) return { start: block.start, end: block.end };
    if (block.rowCount < MIN_ROW_COUNT) return undefined;
    if (block.type < LineType.goalRow && !this.hasOtherAlphabet(block)) return undefined;
    const trimmed = this.trimRange(block);
    let candidate = this.parseRange(trimmed);
    if (!candidate.result.ok && trimmed.end - trimmed.start < block.end - block.start)
      candidate = this.parseRange(block);
    return candidate.result.ok || !candidate.result.error.isIncomplete ? candidate : undefined;
  }

  /** Excludes the rulers and headings that touch a board. */
  private trimRange({ start, end }: LineRange): LineRange {
    while (start < end && this.lines.types[start] <= LineType.ambiguousRow) start++;
    while (start < end && this.lines.types[end - 1] <= LineType.ambiguousRow) end--;
    return { start, end };
  }

  /** Whether `block` has enough unknown symbols for a player, a box and a goal. */
  private hasOtherAlphabet(block: Block): boolean {
    if (block.type !== LineType.ambiguousRow && block.type !== LineType.wallRow) return false;
    const symbols = new Set<string>();
    for (const index of this.lines.getRowIndexes(block)) {
      if (this.lines.types[index] !== LineType.ambiguousRow) continue;
      for (const symbol of this.lines.getRow(index).text.slice(0, MAX_SIDE))
        if (symbol === "." || NON_BOARD_SYMBOL.test(symbol)) symbols.add(symbol);
    }
    return symbols.size >= 3;
  }

  private flushPending(): void {
    if (this.pending.length === 0) return;
    this.addPendingLevel(Infinity);
    this.addPlayerlessLevels(this.pending);
    this.pending = [];
  }

  /** Makes a level of the pending block with a player, if any. `nextGap` follows the last pending block. */
  private addPendingLevel(nextGap: number): void {
    const blocks = this.pending;
    const playerIndex = blocks.findIndex(hasPlayer);
    if (playerIndex < 0) return;
    const block = blocks[playerIndex];
    const rowGap = Math.max(1, Math.min(block.gap, blocks[playerIndex + 1]?.gap ?? nextGap));
    const nearRange = getConnectedRange(blocks, playerIndex, rowGap === Infinity ? 1 : rowGap);
    const isFragment =
      nearRange.end - nearRange.start === 1 && !/#.*[#|]/.test(this.lines.getRow(block.start).text);
    const candidate = isFragment ? undefined : this.joinBlocks(blocks, playerIndex, nearRange);
    const { start, end } = candidate ?? block;
    this.addPlayerlessLevels(blocks.filter((other) => other.end <= start));
    if (candidate) this.addLevel(candidate);
    this.pending = blocks.filter((other) => other.start >= end);
  }

  /** Tries the blocks in `nearRange`, then all `blocks`. If neither is valid, chooses the lines of the invalid level. */
  private joinBlocks(blocks: readonly Block[], playerIndex: number, nearRange: LineRange): Candidate {
    const allRange = getConnectedRange(blocks, playerIndex, Infinity);
    const nearCandidate = this.parseRange(nearRange);
    const isSame = nearRange.start === allRange.start && nearRange.end === allRange.end;
    const { start, end, result } =
      nearCandidate.result.ok || isSame ? nearCandidate : this.parseRange(allRange);
    if (result.ok) {
      const lastLine = this.lines.getRowIndexes({ start, end })[result.lastRow];
      return { start, end: blocks.find((block) => block.end > lastLine)?.end ?? end, result };
    }
    const isSpaced = blocks[playerIndex].rowCount < MIN_ROW_COUNT;
    if (isSpaced || result.error.message.id === "unequalBoxesAndGoals")
      return this.includeMistypedWall(nearCandidate);
    const adjacentRange = getConnectedRange(blocks, playerIndex, 0);
    const isNear = adjacentRange.start === nearRange.start && adjacentRange.end === nearRange.end;
    return this.includeMistypedWall(isNear ? nearCandidate : this.parseRange(adjacentRange));
  }

  /** If the gap is in the first or last row, a note with walls that touches that row is the wall, mistyped. */
  private includeMistypedWall(candidate: Candidate): Candidate {
    const { start, end, result } = candidate;
    if (result.ok || result.error.message.id !== "gapInWalls") return candidate;
    const isWall = (index: number): boolean =>
      index >= (this.ranges.at(-1)?.end ?? 0) &&
      this.lines.types[index] === LineType.note &&
      this.lines.getRow(index).text.includes("##");
    if (result.error.row === 0 && isWall(start - 1)) return this.parseRange({ start: start - 1, end });
    const isInLastRow = result.error.row === end - start - 1;
    return isInLastRow && isWall(end) ? this.parseRange({ start, end: end + 1 }) : candidate;
  }

  /** Blocks without a player are rulers or ASCII art, unless they have boxes and the rows for a board. */
  private addPlayerlessLevels(blocks: readonly Block[]): void {
    for (let first = 0, last = 0; first < blocks.length; first = ++last) {
      while (blocks[last + 1]?.gap <= Number(blocks[last].rowCount < MIN_ROW_COUNT)) last++;
      const group = blocks.slice(first, last + 1);
      if (group.reduce((sum, { rowCount }) => sum + rowCount, 0) < MIN_ROW_COUNT) continue;
      if (!group.some(({ type }) => type === LineType.boxRow)) continue;
      const range = { start: blocks[first].start, end: blocks[last].end };
      const indexes = this.lines.getRowIndexes(range);
      // Stars around text are a banner.
      const hasText = indexes.some((index) => this.lines.types[index] === LineType.note);
      if (!hasText || indexes.some((index) => this.lines.getRow(index).text.includes("$")))
        this.addLevel(this.parseRange(range));
    }
  }

  private parseRange({ start, end }: LineRange, isMarked = false): Candidate {
    return { start, end, isMarked, result: this.lines.parseLevel({ start, end }, isMarked) };
  }

  private addLevel(range: LevelRange): void {
    if (this.lines.isInComment[range.start] && !range.result?.ok) return;
    this.lines.source.startCase(range.start);
    this.ranges.push(range);
  }
}

function hasPlayer({ type }: Block): boolean {
  return type === LineType.playerRow;
}

/** The lines of `blocks[index]` and of the blocks that gaps of at most `maxGap` connect to it. */
function getConnectedRange(blocks: readonly Block[], index: number, maxGap: number): LineRange {
  let [first, last] = [index, index];
  while (first > 0 && blocks[first].gap <= maxGap) first--;
  while (blocks[last + 1]?.gap <= maxGap) last++;
  return { start: blocks[first].start, end: blocks[last].end };
}
