/** A level's goals and boxes. Beyond `MAX_DETAILED_COUNT` each color is one path, which bounds the element count. */
import { formatPoint } from "../../drawing/geometry.ts";
import type { Color } from "../../drawing/palette.ts";
import { Box, Goal } from "../../drawing/pieces.tsx";
import { Stroke } from "../../drawing/shapes.tsx";
import type { Point } from "../../interfaces.ts";

const MAX_DETAILED_COUNT = 100;

type BoxState = { center: Point; isOnGoal: boolean; isDeadlocked: boolean };
type DotsProps = { pieces: { center: Point }[]; color: Color; size: number; isSquare?: boolean };

export function Goals({ goals }: { goals: { center: Point }[] }) {
  if (goals.length > MAX_DETAILED_COUNT) return <Dots pieces={goals} color="goal" size={20} />;
  return (
    <g>
      {goals.map((goal) => (
        <Goal {...goal} />
      ))}
    </g>
  );
}

export function Boxes({ boxes }: { boxes: BoxState[] }) {
  if (boxes.length <= MAX_DETAILED_COUNT)
    return (
      <g>
        {boxes.map((box) => (
          <Box {...box} />
        ))}
      </g>
    );
  const boxesOnGoals = boxes.filter(({ isOnGoal }) => isOnGoal);
  return (
    <g>
      <Dots pieces={boxes} color="woodEdge" size={34} isSquare />
      <Dots pieces={boxes} color="wood" size={28} isSquare />
      <Dots pieces={boxesOnGoals} color="done" size={28} isSquare />
      <Dots pieces={boxesOnGoals} color="doneEdge" size={12} />
      <Dots pieces={boxes.filter(({ isDeadlocked }) => isDeadlocked)} color="alarm" size={22} />
    </g>
  );
}

/** Each dot is the two caps of a very short segment. */
function Dots({ pieces, color, size, isSquare }: DotsProps) {
  const pathData = pieces.map(({ center }) => `M${formatPoint(center)}h.1`).join("");
  return <Stroke color={color} d={pathData} width={size} stroke-linecap={isSquare ? "square" : "round"} />;
}
