/** The editor that the grid puzzles configure: brush tools and resize actions. */
import type { Child } from "hono/jsx";
import { EDITOR_MESSAGES } from "#messages/editor.ts";
import type { MarkedGrid } from "../../algorithms/grid-reductions.ts";
import type { ResizeAction } from "../../messages/en/editor.ts";
import { CELL_SIZE, type Grid, interpolatePoints } from "../drawing/geometry.ts";
import { Box, Goal, Player } from "../drawing/pieces.tsx";
import { Rect } from "../drawing/shapes.tsx";
import type { DragHandler, Editor, EditorAction, EditResult, Point } from "../interfaces.ts";
import { type ResizeTransforms, transformDraft } from "./grid-drafts.ts";

/** The draft and the first cell of a drag, which determine whether the whole drag adds or removes. */
export type DragStart<Case> = [draft: Case, cell: number];

export interface Brush<Case> {
  name: string;
  renderIcon(): Child;
  /** Called for each cell that the pointer enters. */
  paintCell(draft: Case, cell: number, dragStart: DragStart<Case>): EditResult<Case>;
  /** The brush moves one piece, so the cells that a drag only crosses stay unchanged. */
  isMarker?: boolean;
}

interface GridEditorOptions<Case> extends Omit<Editor<Case>, "tools" | "actions" | "unchangedReason"> {
  brushes: Brush<Case>[];
  transforms: ResizeTransforms;
  toGrid(draft: Case): MarkedGrid;
  /** Converts a resized grid, or refuses its size. */
  toCase(grid: MarkedGrid, original: Case): EditResult<Case>;
}

export const TOOL_ICONS = {
  wall: () => (
    <g>
      <Rect colors={["wallSide"]} bounds={[-17, -17, 34, 34]} rx={3} />
      <Rect colors={["wall"]} bounds={[-17, -17, 34, 26]} rx={3} />
    </g>
  ),
  floor: () => <Rect colors={["floor", "wall"]} bounds={[-16, -16, 32, 32]} rx={3} />,
  player: () => <Player />,
  box: () => <Box />,
  goal: () => <Goal />,
};

export function createGridEditor<Case>(options: GridEditorOptions<Case>): Editor<Case> {
  const { brushes, transforms, toGrid, toCase, ...editor } = options;
  const tools = brushes.map((brush) => ({
    ...brush,
    startDrag: (draft: Case, pointer: Point) => createDragHandler(brush, toGrid(draft), draft, pointer),
  }));
  const actions = Object.entries(transforms).map<EditorAction<Case>>(([name, transform]) => ({
    name: EDITOR_MESSAGES.resizeActions[name as ResizeAction],
    apply(draft) {
      const grid = transformDraft(toGrid(draft), transform);
      return grid ? toCase(grid, draft) : EDITOR_MESSAGES.pieceOnEdge;
    },
  }));
  return { ...editor, tools, actions, unchangedReason: EDITOR_MESSAGES.cellUnchanged };
}

/** The handler skips the cells that `brush` refuses, and returns a refusal only if it painted none. */
function createDragHandler<Case>(
  brush: Brush<Case>,
  grid: Grid,
  startDraft: Case,
  origin: Point,
): DragHandler<Case> {
  let previousPointer = origin;
  let dragStart: DragStart<Case> | undefined;
  let previousCell: number | undefined;
  return (draft, pointer) => {
    const cells = listCellsOnSegment(grid, brush.isMarker ? pointer : previousPointer, pointer);
    previousPointer = pointer;
    let paintedDraft = draft;
    let refusal = dragStart || cells.length > 0 ? undefined : EDITOR_MESSAGES.outsideBoard;
    for (const cell of cells) {
      if (cell === previousCell) continue;
      previousCell = cell;
      dragStart ??= [startDraft, cell];
      const result = brush.paintCell(brush.isMarker ? startDraft : paintedDraft, cell, dragStart);
      if (typeof result === "string") refusal = result;
      else paintedDraft = result;
    }
    return paintedDraft === draft ? (refusal ?? draft) : paintedDraft;
  };
}

/** Samples the segment every half cell, so that consecutive cells are equal or adjacent. Omits those off the grid. */
function listCellsOnSegment({ rows, columns }: Grid, from: Point, to: Point): number[] {
  const intervalCount = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / CELL_SIZE);
  return [...Array(intervalCount + 1).keys()].flatMap((index) => {
    const { x, y } = interpolatePoints(from, to, index / (intervalCount || 1));
    const [row, column] = [Math.floor(y / CELL_SIZE), Math.floor(x / CELL_SIZE)];
    return row < 0 || row >= rows || column < 0 || column >= columns ? [] : row * columns + column;
  });
}
