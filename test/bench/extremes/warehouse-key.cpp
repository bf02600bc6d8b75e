// Searches by hill climbing for warehouses that a visited set keyed by (occupied cells, agent) gets wrong, because
// it merges states with different standing crates. Such boards are too rare for the TypeScript searches.
//
//   g++ -O2 -o warehouse-key warehouse-key.cpp && ./warehouse-key SEED ITERATIONS SIZE
#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>
using namespace std;

typedef unsigned long long Mask;
const int ROW_DELTA[] = {-1, 1, 0, 0}, COLUMN_DELTA[] = {0, 0, -1, 1};
const size_t MAX_STATE_COUNT = 2500, TABLE_SIZE = 8192;
const int RESTART_INTERVAL = 6000;
int side;

// A height of 1 is the exit.
struct Board {
  array<int, 64> heights;
  int agent;
};
struct State {
  Mask standing, occupied;
  int agent, steps;
};
struct Result {
  array<int, 64> stepsByCell;
  int collisionCount;
  bool isComplete;
};

int getNeighbor(int cell, int direction, int distance) {
  int row = cell / side + ROW_DELTA[direction] * distance, column = cell % side + COLUMN_DELTA[direction] * distance;
  return row < 0 || row >= side || column < 0 || column >= side ? -1 : row * side + column;
}

// Applies a walk or a topple to `state`, and returns whether it is legal.
bool applyMove(const Board &board, State &state, int direction) {
  int origin = state.agent;
  state.agent = getNeighbor(origin, direction, 1);
  state.steps++;
  if (state.agent < 0) return false;
  if (state.occupied >> state.agent & 1) return true;
  if (!(state.standing >> origin & 1)) return false;
  for (int distance = 1; distance <= board.heights[origin]; distance++) {
    int cell = getNeighbor(origin, direction, distance);
    if (cell < 0 || state.occupied >> cell & 1) return false;
    state.occupied |= 1ULL << cell;
  }
  state.standing ^= 1ULL << origin;
  state.occupied ^= 1ULL << origin;
  return true;
}

// Breadth-first search. A collision is a pair of states that differ only in their standing crates.
Result searchBoard(const Board &board, bool mergesCollisions) {
  Result result = {};
  State start = {0, 0, board.agent, 1};
  for (int cell = 0; cell < side * side; cell++) {
    start.occupied |= Mask(board.heights[cell] > 0) << cell;
    start.standing |= Mask(board.heights[cell] > 1) << cell;
  }
  vector<State> states;
  array<short, TABLE_SIZE> table = {};
  auto insertState = [&](const State &state) {
    size_t slot = ((state.occupied * 67 + state.agent) * 0x9e3779b97f4a7c15 >> 40) % TABLE_SIZE;
    for (; table[slot]; slot = (slot + 1) % TABLE_SIZE) {
      const State &other = states[table[slot] - 1];
      if (other.occupied != state.occupied || other.agent != state.agent) continue;
      if (other.standing == state.standing || mergesCollisions) return;
      result.collisionCount++;
    }
    states.push_back(state);
    table[slot] = states.size();
    if (!result.stepsByCell[state.agent]) result.stepsByCell[state.agent] = state.steps;
  };
  insertState(start);
  for (size_t head = 0; head < states.size() && states.size() < MAX_STATE_COUNT; head++)
    for (int direction = 0; direction < 4; direction++)
      if (State next = states[head]; applyMove(board, next, direction)) insertState(next);
  result.isComplete = states.size() < MAX_STATE_COUNT;
  return result;
}

// Prints `board` with the first exit whose distance depends on the key, and returns whether there is one.
bool printWithExit(const Board &board) {
  for (int exit = 0; exit < side * side; exit++) {
    Board candidate = board;
    candidate.heights[exit] = 1;
    Result exact = searchBoard(candidate, false), merged = searchBoard(candidate, true);
    if (!exact.isComplete || exact.stepsByCell[exit] == merged.stepsByCell[exit]) continue;
    printf("\"%d %d %d", side, board.agent / side + 1, board.agent % side + 1);
    for (int cell = 0; cell < side * side; cell++) printf(cell % side ? "%c" : "/%c", ".E234"[candidate.heights[cell]]);
    printf("\", // warehouse-key %d\n", exact.stepsByCell[exit] - 1);
    fflush(stdout);
    return true;
  }
  return false;
}

int main(int, char **arguments) {
  mt19937 random(atoi(arguments[1]));
  side = atoi(arguments[3]);
  Board current = {};
  int currentScore = 0;
  for (int iteration = 0; iteration < atoi(arguments[2]); iteration++) {
    if (iteration % RESTART_INTERVAL == 0) currentScore = 0;
    Board board = current;
    do board.heights[random() % (side * side)] = "\0\0\0\0\2\2\2\3"[random() % 8];
    while (random() % 2);
    if (random() % 8 == 0) board.agent = random() % (side * side);
    if (!board.heights[board.agent]) board.heights[board.agent] = 2;
    Result exact = searchBoard(board, false);
    if (!exact.isComplete) continue;
    // The score saturates, so that the search drifts among boards with collisions.
    int score = min(exact.collisionCount, 4);
    if (score < currentScore) continue;
    current = board;
    currentScore = score;
    if (score > 0 && exact.stepsByCell != searchBoard(board, true).stepsByCell && printWithExit(board)) currentScore = 0;
  }
}
