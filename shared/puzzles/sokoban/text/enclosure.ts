import { fillRegion } from "../../../algorithms/flood-fill.ts";
import { getCellOffsets } from "../../../core/grid.ts";

/** Surrounds the rows of a board. */
export const PADDING = "~";

interface Region {
  cells: number[];
  /** Present if the region is not enclosed: the nearest cell where a wall is missing. */
  gap?: number;
}

/** Flood fills of a padded board, which together visit each cell a constant number of times. */
export class EnclosureFinder {
  /** Present if boxes on goals are part of the enclosure: nonzero for the cells around the board. */
  isExterior?: Uint8Array;
  private readonly visited: Uint8Array;
  private readonly offsets: number[];

  constructor(
    private readonly symbols: string,
    private readonly width: number,
  ) {
    this.visited = new Uint8Array(symbols.length);
    this.offsets = getCellOffsets(width);
  }

  /** If the walls leave a gap, boxes on goals at the edge of the board may close it. */
  findPlayerRegion(player: number): Region {
    const region = this.findRegion(player);
    if (!region.gap || !this.symbols.includes("*")) return region;
    const isExterior = this.findExterior();
    this.visited.fill(0);
    const closedRegion = this.findRegion(player, isExterior, "*");
    if (!closedRegion.gap) {
      this.isExterior = isExterior;
      return closedRegion;
    }
    this.visited.fill(0);
    return this.findRegion(player, undefined, "*");
  }

  /** The unvisited regions that contain a box off its goal or an empty goal. */
  findRemainingRegions(): Region[] {
    const { symbols, visited } = this;
    const regions: Region[] = [];
    for (let cell = 0; cell < symbols.length; cell++)
      if (!visited[cell] && (symbols[cell] === "$" || symbols[cell] === "."))
        regions.push(this.findRegion(cell));
    return regions;
  }

  /** The padding, and the spaces that are above or below every other symbol of their column. */
  private findExterior(): Uint8Array {
    const { symbols, width } = this;
    const isExterior = new Uint8Array(symbols.length).map((_, cell) => Number(symbols[cell] === PADDING));
    const markColumn = (start: number, step: number): void => {
      for (let cell = start; symbols[cell] === PADDING || symbols[cell] === " "; cell += step)
        isExterior[cell] = 1;
    };
    for (let column = 0; column < width; column++) {
      markColumn(column, width);
      markColumn(symbols.length - 1 - column, -width);
    }
    return isExterior;
  }

  /** The region ends at walls, padding and `isExterior`. Only a cell of `edgeSymbol` may touch the last two. */
  private findRegion(start: number, isExterior?: Uint8Array, edgeSymbol?: string): Region {
    const { symbols, width } = this;
    let gap: number | undefined;
    const cells = fillRegion([start], this.offsets, this.visited, (cell, origin) => {
      if (symbols[cell] !== PADDING && !isExterior?.[cell]) return symbols[cell] !== "#";
      // The rows of padding are not in the text, so a gap there is reported at the adjacent cell.
      if (symbols[origin] !== edgeSymbol)
        gap ??= cell < width || cell >= symbols.length - width ? origin : cell;
      return false;
    });
    return { cells, gap };
  }
}
