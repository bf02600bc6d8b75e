// Pushing Boxes: Dijkstra's algorithm over (box, player) pairs, with the cost (pushes, moves).
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Cost;
typedef pair<Cost, int> Entry;
const int SIDE = 20, CELLS = SIDE * SIDE;
const int ROW_DELTA[] = {-1, 1, 0, 0}, COLUMN_DELTA[] = {0, 0, -1, 1};
int rows, columns, caseNumber;
char grid[32][32], letter[CELLS * CELLS];
int visitStamp[CELLS * CELLS];
int parent[CELLS * CELLS];
Cost best[CELLS * CELLS];

// The floor cell next to `cell` in `direction`, or -1.
int getNeighbor(int cell, int direction) {
  int row = cell / SIDE + ROW_DELTA[direction], column = cell % SIDE + COLUMN_DELTA[direction];
  if (row < 0 || row >= rows || column < 0 || column >= columns) return -1;
  return grid[row][column] != '#' ? row * SIDE + column : -1;
}

int findCell(char marker) {
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      if (grid[row][column] == marker) return row * SIDE + column;
  return 0;
}

string solveMaze() {
  int start = findCell('B') * CELLS + findCell('S'), target = findCell('T');
  priority_queue<Entry, vector<Entry>, greater<Entry>> frontier;
  visitStamp[start] = caseNumber;
  best[start] = Cost(0, 0);
  frontier.push({best[start], start});
  for (int popCount = 0; !frontier.empty(); popCount++) {
    auto [cost, state] = frontier.top();
    frontier.pop();
    if (best[state] < cost) continue;
    int box = state / CELLS, player = state % CELLS;
    if (box == target) {
      string route;
      for (; state != start; state = parent[state]) route += letter[state];
      reverse(route.begin(), route.end());
      return route;
    }
    for (int direction = 0; direction < 4; direction++) {
      int nextPlayer = getNeighbor(player, direction);
      bool isPush = nextPlayer == box;
      int nextBox = isPush ? getNeighbor(box, direction) : box;
      if (nextPlayer < 0 || nextBox < 0) continue;
      int next = nextBox * CELLS + nextPlayer;
      Cost nextCost(cost.first + isPush, cost.second + 1);
      if (visitStamp[next] == caseNumber && best[next] <= nextCost) continue;
      visitStamp[next] = caseNumber;
      best[next] = nextCost;
      parent[next] = state;
      letter[next] = (isPush ? "NSWE" : "nswe")[direction];
      frontier.push({nextCost, next});
    }
  }
  return "Impossible.";
}

int main() {
  while (scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
    for (int row = 0; row < rows; row++) scanf("%s", grid[row]);
    caseNumber++;
    printf("Maze #%d\n%s\n\n", caseNumber, solveMaze().c_str());
  }
}
