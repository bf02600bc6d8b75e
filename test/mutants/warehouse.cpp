// The Warehouse: breadth-first search over (standing crates, occupied cells, agent), with 64-bit masks.
#include <cstdio>
#include <queue>
#include <unordered_set>
#include <vector>
using namespace std;

typedef unsigned long long Mask;
const int ROW_DELTA[] = {-1, 1, 0, 0}, COLUMN_DELTA[] = {0, 0, -1, 1};
struct State {
  Mask standing, occupied;
  int agent;
  int steps;
  bool operator==(const State &other) const {
    return standing == other.standing && occupied == other.occupied && agent == other.agent;
  }
};
struct StateHash {
  size_t operator()(const State &state) const {
    return (state.standing * 0x9e3779b97f4a7c15 >> 7) + state.occupied * 1000003 + state.agent;
  }
};
int side;
char grid[16][16];

Mask getBit(int cell) { return 1ULL << cell; }

// The cell that is `distance` steps from `cell` in `direction`, or -1.
int getNeighbor(int cell, int direction, int distance) {
  int row = cell / 8 + ROW_DELTA[direction] * distance, column = cell % 8 + COLUMN_DELTA[direction] * distance;
  return row < 0 || row >= side || column < 0 || column >= side ? -1 : row * 8 + column;
}

int solveWarehouse(int agent) {
  State start = {0, 0, agent, 0};
  int exitCell = 0;
  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++) {
      int cell = row * 8 + column;
      if (grid[row][column] == '.') continue;
      start.occupied |= getBit(cell);
      if (grid[row][column] == 'E') exitCell = cell;
      else start.standing |= getBit(cell);
    }
  if (agent == exitCell) return 0;
  unordered_set<State, StateHash> visited;
  queue<State> frontier;
  visited.insert(start);
  frontier.push(start);
  while (!frontier.empty()) {
    State state = frontier.front();
    frontier.pop();
    for (int direction = 0; direction < 4; direction++) {
      State next = state;
      next.agent = getNeighbor(state.agent, direction, 1);
      next.steps++;
      if (next.agent < 0) continue;
      if (next.agent == exitCell) return next.steps;
      if (!(state.occupied & getBit(next.agent))) {
        if (!(state.standing & getBit(state.agent))) continue;
        int height = grid[state.agent / 8][state.agent % 8] - '0';
        bool isClear = true;
        for (int distance = 1; distance <= height && isClear; distance++) {
          int cell = getNeighbor(state.agent, direction, distance);
          isClear = cell >= 0 && !(state.occupied & getBit(cell));
          if (isClear) next.occupied |= getBit(cell);
        }
        if (!isClear) continue;
        next.standing &= ~getBit(state.agent);
        next.occupied &= ~getBit(state.agent);
      }
      if (visited.insert(next).second) frontier.push(next);
    }
  }
  return -1;
}

int main() {
  int startRow, startColumn;
  while (scanf("%d %d %d", &side, &startRow, &startColumn) == 3 && side > 0) {
    for (int row = 0; row < side; row++) scanf("%s", grid[row]);
    int steps = solveWarehouse((startRow - 1) * 8 + startColumn - 1);
    if (steps < 0) puts("Impossible.");
    else printf("%d\n", steps);
  }
}
