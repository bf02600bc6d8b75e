/** The registry of renderers. It imports no editor and no solver, so that the page's first load stays small. */
import { isInvalidCase } from "../../core/diagnostic.ts";
import type { BoardMessages } from "../../messages/en/board.ts";
import type { CaseOf, Kind, SolutionOf } from "../../puzzles/definitions.ts";
import { renderInvalidCase } from "../drawing/invalid-case.tsx";
import type { Drawing, Renderer, RenderState } from "../interfaces.ts";
import { boxesRenderer } from "./boxes/renderer.tsx";
import { mountainRenderer } from "./mountain/renderer.tsx";
import { sokobanRenderer } from "./sokoban/renderer.tsx";
import { warehouseRenderer } from "./warehouse/renderer.tsx";

const RENDERERS: { [K in Kind]: Renderer<CaseOf<K>, SolutionOf<K>> } = {
  boxes: boxesRenderer,
  warehouse: warehouseRenderer,
  mountain: mountainRenderer,
  sokoban: sokobanRenderer,
};

export function getRenderer(kind: Kind): Renderer {
  return RENDERERS[kind];
}

/** Like `Renderer.render`, but also accepts the state of an invalid case, whose text it draws. */
export function renderCase(kind: Kind, state: RenderState, messages: BoardMessages): Drawing {
  return isInvalidCase(state.start)
    ? renderInvalidCase(state.start)
    : getRenderer(kind).render(state, messages);
}

/** Like `Renderer.describeSize`, but also accepts an invalid case. */
export function describeCase(kind: Kind, puzzleCase: unknown, messages: BoardMessages): string {
  return isInvalidCase(puzzleCase)
    ? messages.invalidCase
    : getRenderer(kind).describeSize(puzzleCase, messages);
}

/** The puzzle's name, and the result of `describeCase`. */
export function describeNamedCase(kind: Kind, puzzleCase: unknown, messages: BoardMessages): string {
  return messages.namedSize(messages.puzzleNames[kind], describeCase(kind, puzzleCase, messages));
}
