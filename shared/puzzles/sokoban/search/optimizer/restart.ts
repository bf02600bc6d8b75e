import type { Random } from "../../../../algorithms/random.ts";
import type { SearchBudget } from "../search-budget.ts";
import { Board, type Position } from "../state/board.ts";
import { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { Portfolio } from "../strategies/portfolio.ts";
import { reconstructPushes } from "./reconstruction.ts";
import { listMacroBoundaries, RouteWindow } from "./route-window.ts";

/**
 * Keeps a random prefix of `pushes`, half of the time an empty one, and solves the rest again. The portfolio is
 * deterministic, but its ties depend on the order of the squares, so it runs on a random reflection or rotation.
 */
export function restartRoute(board: Board, pushes: number[], random: Random, budget: SearchBudget): number[] {
  const boundaries = listMacroBoundaries(board, pushes);
  const prefixLength = random.sampleBoolean(0.5) ? 0 : random.sampleInteger(0, (boundaries.length - 1) >> 1);
  const window = new RouteWindow(board, pushes, boundaries[prefixLength], pushes.length);
  if (window.board.isSolved(window.board.start.boxes)) return window.replacePushes([]);
  const { image, preimages } = transformBoard(window.board, random);
  const portfolio = new Portfolio(image, budget);
  portfolio.findRoute();
  const path = portfolio.intersection.path?.map((position) => mapPosition(position, preimages));
  if (!path) return pushes;
  return window.replacePushes(
    reconstructPushes(new SearchDirection(window.board, PUSH, budget), path, budget),
  );
}

/** Applies one of the eight symmetries of a rectangle. `preimages` maps the squares of `image` back. */
function transformBoard(board: Board, random: Random): { image: Board; preimages: Uint16Array } {
  const { width, size, floor, goals, start } = board;
  const height = size / width;
  const [flipsRows, flipsColumns, isTransposed] = Array.from({ length: 3 }, () => random.sampleBoolean(0.5));
  const images = new Uint16Array(size);
  const preimages = new Uint16Array(size);
  for (let square = 0; square < size; square++) {
    const row = flipsRows ? height - 1 - Math.floor(square / width) : Math.floor(square / width);
    const column = flipsColumns ? width - 1 - (square % width) : square % width;
    images[square] = isTransposed ? column * height + row : row * width + column;
    preimages[images[square]] = square;
  }
  const image = new Board(
    isTransposed ? height : width,
    floor.map((_, square) => floor[preimages[square]]),
    goals.map((goal) => images[goal]).sort(),
    mapPosition(start, images),
  );
  return { image, preimages };
}

function mapPosition({ boxes, player }: Position, squareMap: Uint16Array): Position {
  return { boxes: boxes.map((box) => squareMap[box]).sort(), player: squareMap[player] };
}
