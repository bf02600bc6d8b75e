const DIRECTIONS = [
  ["n", -1, 0],
  ["s", 1, 0],
  ["w", 0, -1],
  ["e", 0, 1],
];

/** Orders routes by push count, then move count, then the pushes in tie order, then the walks in tie order. */
function getSortKey(route) {
  const toDigits = (letters) => [...letters].map((letter) => "nswe".indexOf(letter.toLowerCase())).join("");
  const pushes = route.replace(/[a-z]/g, "");
  const padCount = (count) => String(count).padStart(6, "0");
  return padCount(pushes.length) + padCount(route.length) + toDigits(pushes) + toDigits(route);
}

/** Yields each legal move from `state` as the next state, with its letter. */
function* getSuccessors({ rows, columns, walls }, state) {
  for (const [letter, rowDelta, columnDelta] of DIRECTIONS) {
    const getFloorNeighbor = (cell) => {
      const [row, column] = [Math.floor(cell / columns) + rowDelta, (cell % columns) + columnDelta];
      const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
      return isInside && !walls[row * columns + column] ? row * columns + column : undefined;
    };
    const player = getFloorNeighbor(state.player);
    const isPush = player === state.box;
    const box = isPush ? getFloorNeighbor(state.box) : state.box;
    if (player === undefined || box === undefined) continue;
    yield { player, box, letter: isPush ? letter.toUpperCase() : letter };
  }
}

/** Dijkstra's algorithm over all (player, box) pairs, with complete routes as distances. */
export function findOptimalRoute(maze) {
  const settled = new Set();
  const frontier = [{ player: maze.player, box: maze.box, route: "", key: "" }];
  while (frontier.length > 0) {
    const minIndex = frontier.reduce((best, { key }, index) => (key < frontier[best].key ? index : best), 0);
    const [state] = frontier.splice(minIndex, 1);
    if (state.box === maze.target) return state.route;
    if (settled.has(`${state.player} ${state.box}`)) continue;
    settled.add(`${state.player} ${state.box}`);
    for (const { player, box, letter } of getSuccessors(maze, state)) {
      if (settled.has(`${player} ${box}`)) continue;
      const route = state.route + letter;
      frontier.push({ player, box, route, key: getSortKey(route) });
    }
  }
  return undefined;
}

/** The cells that the box can be pushed to, in ascending order, by exhaustive search over (player, box) pairs. */
export function listReachableBoxCells(maze) {
  const states = new Map([[`${maze.player} ${maze.box}`, maze]]);
  for (const state of states.values()) {
    for (const next of getSuccessors(maze, state)) states.set(`${next.player} ${next.box}`, next);
  }
  return [...new Set([...states.values()].map(({ box }) => box))].sort((first, second) => first - second);
}
