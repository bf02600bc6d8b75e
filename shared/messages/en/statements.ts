/** In a paragraph, text between backticks is code and text between dollar signs is TeX mathematics. */
export interface Statement {
  title: string;
  /** The contest or judge that the problem's rules come from. */
  source: string;
  headings: { input: string; output: string };
  task: readonly string[];
  input: readonly string[];
  output: readonly string[];
}

const HEADINGS = { input: "Input", output: "Output" };

/** The statements of the problem packages. */
export const STATEMENT_MESSAGES = {
  boxesStatement: (): Statement => ({
    title: "Pushing Boxes",
    source: "SWERC 1997",
    headings: HEADINGS,
    task: [
      "A maze is a grid of floor and wall cells, with one box in it. In one move you step to the adjacent cell to the north, south, east or west. If the box is in that cell, the move is a push: the box slides one cell further in the same direction. Neither you nor the box may enter a wall or leave the grid, and the box cannot be pulled.",
      "Bring the box to the target cell with as few pushes as possible and, among such routes, with as few moves as possible. A push counts as a move.",
    ],
    input: [
      "The input has one or more mazes, followed by the line `0 0`. A maze starts with its numbers of rows $r$ and columns $c$, where $1 \\le r, c \\le 20$. Then come $r$ lines of $c$ characters, from north to south: `#` is a wall and `.` is floor. Exactly one `S`, one `B` and one `T` mark the floor cells of your start, the box and the target.",
    ],
    output: [
      "For the $k$-th maze print `Maze #k`, then a line with a best route, then an empty line. Write a push as `N`, `S`, `E` or `W`, and any other move as `n`, `s`, `e` or `w`. Any best route is accepted. If there is no route, print `Impossible.` instead of it.",
    ],
  }),

  warehouseStatement: (): Statement => ({
    title: "The Warehouse",
    source: "CERC 2005",
    headings: HEADINGS,
    task: [
      "Crates stand on a square grid. You are on top of one, and must reach the exit, which is on a crate of its own, without touching the floor.",
      "In one step you either walk to an adjacent cell to the north, south, east or west that a crate covers, whatever its height, or topple the standing crate under you in one of those directions. A crate of height $h$ falls onto the next $h$ cells, which must all be on the grid and be floor. Its own cell becomes floor, and you land on the first cell that it covers. A fallen crate never moves again, and neither does the exit's crate.",
      "Find the fewest steps that take you to the exit.",
    ],
    input: [
      "The input has one or more warehouses, followed by the line `0 0 0`. A warehouse starts with its size $n \\le 8$, and the row and the column of your start, counted from 1 at the top left. Then come $n$ lines of $n$ characters: `.` is floor, `2`, `3` or `4` is a standing crate of that height, and the only `E` is the exit. You start on a crate, which may be the exit's.",
    ],
    output: [
      "For each warehouse print one line with the fewest steps, or `Impossible.` if the exit cannot be reached.",
    ],
  }),

  mountainStatement: (): Statement => ({
    title: "Mysterious Mountain",
    source: "UVa 10122",
    headings: HEADINGS,
    task: [
      "A mountain's outline is a chain of $N + 2$ points from left to right. The first and the last are on the ground, the line $y = 0$, which continues without end on both sides. Each of $N$ people must go to a different one of the $N$ inner points.",
      "All set out at the same time. Each walks along $y = 0$ to an integer $x$ of their choice, which may be under the mountain, and from there climbs in one straight line to their point. No part of that line may be above the outline or, beyond the outline's ends, above the ground; it may touch the outline.",
      "Find the earliest time by which everyone can have arrived.",
    ],
    input: [
      "The input has one or more mountains, followed by the line `0`. A mountain starts with $N$, where $1 \\le N \\le 100$. The next $N + 2$ lines give the points as integers $x$ and $y$ from 0 to 1000, with $x$ strictly increasing and $y \\ge 1$ at every inner point. Each of the last $N$ lines gives a person's climbing speed $c$, walking speed $w$ and starting $x$, all integers, where $1 \\le c < w \\le 100$ and $0 \\le x \\le 1000$.",
    ],
    output: [
      "For each mountain print one line with the time, rounded to two decimals. A time exactly halfway between two such values may be rounded either way.",
    ],
  }),
};
