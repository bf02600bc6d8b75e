// Mysterious Mountain: the best foot for each person and peak, then bisection on time with Kuhn's matching.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
using namespace std;

typedef double Real;
int peakCount, x[110], y[110], climb[110], walk[110], start[110], owner[110];
bool visited[110];
Real arrival[110][110];

// Whether `point` is below the line from `foot` to `peak`.
bool isBelow(int point, int peak, int foot) {
  return y[point] * abs(x[peak] - foot) < y[peak] * abs(x[point] - foot);
}

bool isClimbable(int peak, int foot) {
  for (int point = 0; point <= peakCount + 1; point++)
    if ((x[point] - foot) * (x[point] - x[peak]) < 0 && isBelow(point, peak, foot)) return false;
  return true;
}

Real getTime(int person, int peak, int foot) {
  int squaredLength = (x[peak] - foot) * (x[peak] - foot) + y[peak] * y[peak];
  return (Real)abs(foot - start[person]) / walk[person] + sqrt((Real)squaredLength) / climb[person];
}

void computeArrivals(int peak) {
  int minFoot = x[peak], maxFoot = x[peak];
  while (minFoot > x[0] && isClimbable(peak, minFoot - 1)) minFoot--;
  while (maxFoot < x[peakCount + 1] && isClimbable(peak, maxFoot + 1)) maxFoot++;
  for (int person = 1; person <= peakCount; person++) {
    double ratio = (double)climb[person] / walk[person], reach = y[peak] * ratio / sqrt(1 - ratio * ratio);
    double ideal = clamp<double>(start[person], x[peak] - reach, x[peak] + reach);
    int left = clamp<int>(floor(ideal), minFoot, maxFoot), right = clamp<int>(ceil(ideal), minFoot, maxFoot);
    arrival[person][peak] = min(getTime(person, peak, left), getTime(person, peak, right));
  }
}

bool augmentMatching(int person, Real limit, int depth) {
  for (int peak = 1; peak <= peakCount; peak++) {
    if (visited[peak] || arrival[person][peak] > limit) continue;
    visited[peak] = true;
    if (owner[peak] == 0 || augmentMatching(owner[peak], limit, depth + 1)) {
      owner[peak] = person;
      return true;
    }
  }
  return false;
}

bool hasPerfectMatching(Real limit) {
  memset(owner, 0, sizeof owner);
  for (int person = 1; person <= peakCount; person++) {
    memset(visited, 0, sizeof visited);
    if (!augmentMatching(person, limit, 0)) return false;
  }
  return true;
}

int main() {
  while (scanf("%d", &peakCount) == 1 && peakCount > 0) {
    for (int point = 0; point <= peakCount + 1; point++) scanf("%d %d", &x[point], &y[point]);
    for (int person = 1; person <= peakCount; person++) scanf("%d %d %d", &climb[person], &walk[person], &start[person]);
    for (int peak = 1; peak <= peakCount; peak++) computeArrivals(peak);
    Real low = 0, high = 1e4;
    for (int iteration = 0; iteration < 60; iteration++) {
      Real middle = (low + high) / 2;
      (hasPerfectMatching(middle) ? high : low) = middle;
    }
    printf("%.2f\n", high);
  }
}
