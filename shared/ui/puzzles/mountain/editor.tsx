import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { MAX_INPUT_VALUE, MAX_PERSON_COUNT } from "../../../puzzles/mountain/format.ts";
import type { Mountain } from "../../../puzzles/mountain/types.ts";
import { clamp, ORIGIN } from "../../drawing/geometry.ts";
import type { DragHandler, Editor, EditResult, Point } from "../../interfaces.ts";
import { Badge, MAX_DRAWN_PERSON_COUNT } from "./climbers.tsx";
import { getScale } from "./scale.ts";

const MESSAGES = EDITOR_MESSAGES.mountain;

/** Drags the nearest person or outline vertex. A person wins a tie, since one may start at an end vertex. */
function startDrag(mountain: Mountain, pointer: Point): DragHandler<Mountain> {
  const { toScreen, toWorld } = getScale(mountain);
  const starts = mountain.people.slice(0, MAX_DRAWN_PERSON_COUNT).map(({ start }) => ({ x: start, y: 0 }));
  const handles = [...starts, ...mountain.outline].map(toScreen);
  const distances = handles.map(({ x, y }) => Math.hypot(x - pointer.x, y - pointer.y));
  const index = distances.indexOf(Math.min(...distances));
  // The handle keeps its offset from the pointer, so a click without a drag moves nothing.
  const [offsetX, offsetY] = [handles[index].x - pointer.x, handles[index].y - pointer.y];
  return (edited, { x, y }) => {
    const to = toWorld({ x: x + offsetX, y: y + offsetY });
    return index < starts.length
      ? movePerson(edited, index, to)
      : moveVertex(edited, index - starts.length, to);
  };
}

function movePerson({ outline, people }: Mountain, index: number, to: Point): Mountain {
  return {
    outline,
    people: people.with(index, { ...people[index], start: clamp(to.x, 0, MAX_INPUT_VALUE) }),
  };
}

/** Keeps x strictly ascending, and both end vertices on the ground. */
function moveVertex({ outline, people }: Mountain, index: number, to: Point): Mountain {
  const [previous, next] = [outline[index - 1], outline[index + 1]];
  const x = clamp(to.x, previous ? previous.x + 1 : 0, next ? next.x - 1 : MAX_INPUT_VALUE);
  const y = previous && next ? clamp(to.y, 0, MAX_INPUT_VALUE) : 0;
  return { outline: outline.with(index, { x, y }), people };
}

/** Bisects the widest edge of the outline, and starts the new person below the new vertex. */
function addPerson({ outline, people }: Mountain): EditResult<Mountain> {
  if (people.length === MAX_PERSON_COUNT) return MESSAGES.tooLarge(MAX_PERSON_COUNT);
  const widths = outline.slice(1).map(({ x }, index) => x - outline[index].x);
  const index = widths.indexOf(Math.max(...widths));
  if (widths[index] < 2) return MESSAGES.noRoomForPoint;
  const [left, right] = outline.slice(index);
  const vertex = { x: Math.floor((left.x + right.x) / 2), y: Math.ceil((left.y + right.y) / 2) };
  const person = { ...people[0], start: vertex.x };
  return { outline: outline.toSpliced(index + 1, 0, vertex), people: [...people, person] };
}

/** Removes the last person and the peak whose x is nearest to that person's start: the inverse of `addPerson`. */
function removePerson({ outline, people }: Mountain): EditResult<Mountain> {
  if (people.length === 1) return MESSAGES.tooSmall;
  const { start } = people[people.length - 1];
  const distances = outline.slice(1, -1).map(({ x }) => Math.abs(x - start));
  const index = 1 + distances.indexOf(Math.min(...distances));
  return { outline: outline.toSpliced(index, 1), people: people.slice(0, -1) };
}

export const mountainEditor: Editor<Mountain> = {
  instructions: MESSAGES.instructions,
  emptyText: "1\n0 0\n50 40\n100 0\n2 5 0\n0\n",
  unchangedReason: MESSAGES.unchanged,
  tools: [{ name: MESSAGES.move, renderIcon: () => <Badge center={ORIGIN} personIndex={0} />, startDrag }],
  actions: [
    { name: MESSAGES.addPerson, apply: addPerson },
    { name: MESSAGES.removePerson, apply: removePerson },
  ],
};
