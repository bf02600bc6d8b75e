/** What each kind of puzzle implements for display. The server's pages, the `.svg` and the live board share it. */
import type { Child } from "hono/jsx";
import type { InvalidCase } from "../core/diagnostic.ts";
import type { Outcome } from "../core/outcome.ts";
import type { BoardMessages } from "../messages/en/board.ts";
import type { PageMessages } from "../messages/en/pages.ts";
import type { PositionMessage } from "../messages/en/play.ts";
import type { ViewMessages } from "../messages/en/view.ts";
import type { GenerateOptions } from "../services/generate.ts";

export interface Renderer<Case = unknown, Solution = object> {
  /** The generator options of the random puzzle button. */
  readonly randomOptions: GenerateOptions;
  /** A judge accepts only one of the optimal answers. */
  readonly hasTieRule?: boolean;
  /** Present where the puzzle has a `SolutionFormat`. */
  readonly solutionFileExtension?: string;
  /** A later solver version may find another route, so a shared link includes the displayed one. */
  readonly hasRouteInLink?: boolean;
  /** Its directions are named as on the screen, instead of by the compass. */
  readonly hasScreenDirections?: boolean;
  render(state: RenderState<Case, Solution>, messages: BoardMessages): Drawing;
  describeSize(puzzleCase: Case, messages: BoardMessages): string;
  /** Present where every solution is optimal, which `detail` states. Any other is summarized by its lower bounds. */
  summarizeSolution?(
    solution: Solution,
    puzzleCase: Case,
    messages: ViewMessages,
  ): { headline: string; detail: string };
  /** Present where the puzzle has rules. */
  getPlayerCenter?(position: Case): Point;
  /** Why `position` is unsolvable, if that is detectable without the solver. */
  describeDeadlock?(position: Case): PositionMessage | undefined;
  /** What the player must do from `position`, if the board does not show it. */
  describeTask?(position: Case): PositionMessage | undefined;
  /** Present where a solution is not a route. */
  tabulateSolution?(solution: Solution, messages: ViewMessages): { headings: string[]; rows: string[][] };
}

export interface Example {
  /** The key of its title. */
  readonly id: keyof PageMessages["gallery"]["examples"];
  readonly text: string;
}

/** In SVG user units. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

/** One animation frame of a replay. */
export interface RenderState<Case = unknown, Solution = object> {
  /** The case before any move, which determines the scale. */
  readonly start: Case;
  readonly position: Case;
  /** The result of the move in progress; otherwise `position`. */
  readonly nextPosition: Case;
  /** The completed fractions of the move in progress and of the replay, both in [0, 1]. */
  readonly moveProgress: number;
  readonly replayProgress: number;
  /** The moves to draw before and after `position`. */
  readonly previousMoves: string;
  readonly upcomingMoves: string;
  /** The letter of the move in progress, or else of the last completed move. */
  readonly currentMove?: string;
  /** The letter of a move from `position` to mark as wrong. */
  readonly wrongMove?: string;
  /** Omitted where the drawing must not reveal the answer. */
  readonly outcome?: Outcome<Solution>;
}

export interface Drawing {
  readonly viewBox: Rectangle;
  readonly shapes: Child;
  /** Explains any shading, or which part of a large case is visible. */
  readonly caption?: string;
}

/** An editor works on a draft: a case that may lack pieces or break a rule, but that renders and serializes. */
export interface Editor<Case = unknown> {
  readonly instructions: string;
  /** The text of a new board. */
  readonly emptyText: string;
  /** Shown after a drag that changed nothing and that no tool refused. */
  readonly unchangedReason: string;
  readonly tools: readonly EditorTool<Case>[];
  readonly actions: readonly EditorAction<Case>[];
  /** Reads as much of `text` as it can. Returns undefined if `text` has no board within the size limit. */
  parseDraft?(text: string): Case | undefined;
  /** The text to correct, where that has more than `invalidCase.text`, such as a title. */
  formatInvalidCase?(invalidCase: InvalidCase): string;
  /** A noun phrase for each sort of piece that `draft` lacks, such as "a player" or "2 more goals". */
  listMissingPieces?(draft: Case): string[];
}

/** The edited draft, or a sentence that states why the edit is refused. */
export type EditResult<Case> = Case | string;

export interface EditorTool<Case = unknown> {
  readonly name: string;
  /** The icon fills one cell, centered on the origin. */
  renderIcon(): Child;
  startDrag(draft: Case, pointer: Point): DragHandler<Case>;
}

/** Called where the drag starts, and after each pointer move. */
export type DragHandler<Case = unknown> = (draft: Case, pointer: Point) => EditResult<Case>;

export interface EditorAction<Case = unknown> {
  readonly name: string;
  apply(draft: Case): EditResult<Case>;
}
