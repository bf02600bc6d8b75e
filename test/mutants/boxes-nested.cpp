// Pushing Boxes: a label-correcting search over (box, last push), with a breadth-first search for each walk.
#include <cstdio>
#include <cstring>
#include <queue>
#include <string>
using namespace std;

const int WIDTH = 22, CELLS = WIDTH * WIDTH, INF = 0x3f3f3f3f;
const int OFFSET[] = {-WIDTH, WIDTH, -1, 1};
struct Node {
  int box, player, pushes;
  string route;
};
bool isFloor[CELLS];
pair<int, int> best[CELLS][4];

bool findWalk(int start, int goal, int box, string &walk) {
  int arrival[CELLS], cells[CELLS], tail = 0;
  memset(arrival, -1, sizeof arrival);
  arrival[start] = 0;
  cells[tail++] = start;
  for (int head = 0; head < tail; head++) {
    if (cells[head] == goal) {
      for (int cell = goal; cell != start; cell -= OFFSET[arrival[cell]]) walk.insert(0, 1, "nswe"[arrival[cell]]);
      return true;
    }
    for (int direction = 0; direction < 4; direction++) {
      int next = cells[head] + OFFSET[direction];
      if (!isFloor[next] || next == box || arrival[next] >= 0) continue;
      arrival[next] = direction;
      cells[tail++] = next;
    }
  }
  return false;
}

string solveMaze(int player, int box, int target) {
  memset((void *)best, 0x3f, sizeof best);
  pair<int, int> answerCost(INF, INF);
  string answer = "Impossible.";
  queue<Node> frontier;
  frontier.push({box, player, 0, ""});
  for (int popCount = 0; !frontier.empty(); popCount++) {
    Node node = frontier.front();
    frontier.pop();
    if (node.box == target) {
      pair<int, int> cost(node.pushes, node.route.size());
      if (cost < answerCost) answerCost = cost, answer = node.route;
      continue;
    }
    for (int direction = 0; direction < 4; direction++) {
      int next = node.box + OFFSET[direction];
      string walk;
      if (!isFloor[next] || !findWalk(node.player, node.box - OFFSET[direction], node.box, walk)) continue;
      string route = node.route + walk + "NSWE"[direction];
      pair<int, int> cost(node.pushes + 1, route.size());
      if (best[next][direction] <= cost) continue;
      best[next][direction] = cost;
      frontier.push({next, node.box, cost.first, route});
    }
  }
  return answer;
}

int main() {
  int rows, columns, caseNumber = 0;
  while (scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
    int markerCell[128];
    memset(isFloor, 0, sizeof isFloor);
    for (int row = 1; row <= rows; row++)
      for (int column = 1; column <= columns; column++) {
        char symbol;
        scanf(" %c", &symbol);
        isFloor[row * WIDTH + column] = symbol != '#';
        markerCell[(int)symbol] = row * WIDTH + column;
      }
    printf("Maze #%d\n%s\n\n", ++caseNumber, solveMaze(markerCell['S'], markerCell['B'], markerCell['T']).c_str());
  }
}
