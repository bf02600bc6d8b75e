/** The board of play mode, with its gestures, buttons and keys. An action that changes nothing states the reason. */
import { useLayoutEffect, useMemo, useRef, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { PLAY_MESSAGES } from "#messages/play.ts";
import { chooseLetter } from "../../shared/core/rules.ts";
import { CELL_SIZE } from "../../shared/ui/drawing/geometry.ts";
import type { Point, RenderState } from "../../shared/ui/interfaces.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { AnimatedBoard } from "../components/animated-board.tsx";
import { Button, IconButton } from "../components/button.tsx";
import { type KeyBindings, useKeyBindings } from "../components/key-bindings.ts";
import type { Game } from "./game.ts";
import { capturePointer, getNearestDirection, getSvgPoint } from "./gestures.ts";
import { getDirectionName, type Hints } from "./hints.tsx";
import { renderRevealedRoute } from "./revealed-route.tsx";
import { findWalk } from "./walks.ts";

const MIN_SWIPE_PIXELS = 24;
/** The renderer marks this many revealed moves with dots and arrows; a line shows the whole route. */
const MAX_MARKED_MOVES = 200;
/** In the order of the buttons. `direction` is an index in `DIRECTIONS`. */
const MOVE_CONTROLS = [
  { direction: 2, icon: "back", keys: ["ArrowLeft", "a"] },
  { direction: 0, icon: "up", keys: ["ArrowUp", "w"] },
  { direction: 1, icon: "down", keys: ["ArrowDown", "s"] },
  { direction: 3, icon: "forward", keys: ["ArrowRight", "d"] },
] as const;

/** Returns the reason if it changes nothing. */
type Action = () => string | undefined;

export function GameBoard({ game, hints }: { game: Game; hints: Hints }) {
  const { rules, timeline, moves, position, isSolved, undoStep, redoStep } = game;
  const { kind } = timeline;
  const { hintedMoves } = hints;
  const [notice, setNotice] = useState<string | undefined>(undefined);
  useLayoutEffect(() => setNotice(undefined), [moves]);
  const createHandler = (action: Action) => (): void => setNotice(action());

  function movePlayer(direction: number): string | undefined {
    if (isSolved) return PLAY_MESSAGES.alreadySolved;
    const letter = chooseLetter(rules, position, direction);
    const cause = game.playMoves(letter);
    if (!cause) return undefined;
    // Where nothing can topple, the player attempted a walk.
    const walk = rules.applyMove(position, letter.toLowerCase());
    const reason = cause.id === "toppleFixedCrate" && !walk.ok ? walk.error : cause;
    return PLAY_MESSAGES.illegalMove(getDirectionName(kind, direction), reason);
  }
  /** Moves to an adjacent cell, which may push or topple, and walks to any other. */
  function moveToPoint(target: Point): string | undefined {
    if (isSolved) return PLAY_MESSAGES.alreadySolved;
    const { x, y } = getRenderer(kind).getPlayerCenter?.(position) ?? target;
    const offset = { x: Math.round((target.x - x) / CELL_SIZE), y: Math.round((target.y - y) / CELL_SIZE) };
    if (Math.hypot(offset.x, offset.y) === 1) return movePlayer(getNearestDirection(offset));
    const walk = findWalk(rules, position, offset);
    if (walk === undefined) return PLAY_MESSAGES.cellUnreachable;
    if (walk === "") return PLAY_MESSAGES.alreadyOnCell;
    game.playMoves(walk);
  }
  const createSeekHandler = (step: number | undefined, reason: string): (() => void) =>
    createHandler(() => {
      if (step === undefined) return reason;
      game.seekTo(step);
    });
  const undo = createSeekHandler(undoStep, ANSWER_MESSAGES.nothingToUndo);
  const redo = createSeekHandler(redoStep, ANSWER_MESSAGES.nothingToRedo);
  const restart = createHandler(() => {
    if (!moves) return PLAY_MESSAGES.alreadyAtStart;
    hints.hideHints();
    game.seekTo(0);
  });
  const requestHint = createHandler(hints.requestHint);
  const keyBindings: KeyBindings = {
    z: undo,
    y: redo,
    r: restart,
    h: requestHint,
    Backspace: undo,
    "Control+z": undo,
    "Control+y": redo,
    "Control+Shift+z": redo,
  };
  for (const { keys, direction } of MOVE_CONTROLS) {
    for (const key of keys) keyBindings[key] = createHandler(() => movePlayer(direction));
  }
  useKeyBindings(keyBindings);

  const gestureOrigin = useRef<Point>(null);
  function startGesture(event: PointerEvent): void {
    gestureOrigin.current = capturePointer(event) ? { x: event.clientX, y: event.clientY } : null;
  }
  function finishGesture(event: PointerEvent): void {
    if (!gestureOrigin.current) return;
    const swipe = { x: event.clientX - gestureOrigin.current.x, y: event.clientY - gestureOrigin.current.y };
    gestureOrigin.current = null;
    const isSwipe = Math.hypot(swipe.x, swipe.y) >= MIN_SWIPE_PIXELS;
    setNotice(isSwipe ? movePlayer(getNearestDirection(swipe)) : moveToPoint(getSvgPoint(event)));
  }

  const overlay = useMemo(
    () => hintedMoves.length > 1 && renderRevealedRoute(game, hintedMoves),
    [position, hintedMoves],
  );
  // During an animation the drawn step is behind the game's, so the hinted moves start with those in progress.
  const getOverrides = (step: number): Partial<RenderState> => ({
    upcomingMoves: hintedMoves && (moves + hintedMoves).slice(step, step + MAX_MARKED_MOVES),
    wrongMove: undefined,
  });
  return (
    <div class="card stage">
      <div class="touchable" onPointerDown={startGesture} onPointerUp={finishGesture}>
        <AnimatedBoard
          timeline={timeline}
          step={moves.length}
          getOverrides={getOverrides}
          overlay={overlay}
        />
      </div>
      <div class="row spread move-controls">
        <div class="row">
          {MOVE_CONTROLS.map(({ direction, icon, keys }) => (
            <IconButton
              icon={icon}
              label={PLAY_MESSAGES.move(getDirectionName(kind, direction))}
              onClick={keyBindings[keys[0]]}
            />
          ))}
        </div>
        <div class="row">
          <Button
            label={ANSWER_MESSAGES.undo}
            icon="undo"
            aria-disabled={`${undoStep === undefined}`}
            onClick={undo}
          />
          <Button
            label={ANSWER_MESSAGES.redo}
            icon="redo"
            aria-disabled={`${redoStep === undefined}`}
            onClick={redo}
          />
          <Button
            label={ANSWER_MESSAGES.restart}
            icon="first"
            aria-disabled={`${!moves}`}
            onClick={restart}
          />
          <Button label={PLAY_MESSAGES.hint} icon="unsure" onClick={requestHint} />
        </div>
      </div>
      <p class="quiet move-notice" role="status">
        {notice}
      </p>
    </div>
  );
}
