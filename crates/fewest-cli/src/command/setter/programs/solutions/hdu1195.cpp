// Turns and swaps commute, so try every order of the wheels: its inversions, and then its turns.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
  char start[5], goal[5];
  if (std::scanf("%*d") != 0) return 1;
  while (std::scanf("%4s %4s", start, goal) == 2) {
    int order[] = {0, 1, 2, 3}, best = 99;
    do {
      int moves = 0;
      for (int at = 0; at < 4; at++) {
        const int apart = std::abs(start[order[at]] - goal[at]);
        moves += std::min(apart, 9 - apart);
        for (int before = 0; before < at; before++) moves += order[before] > order[at];
      }
      best = std::min(best, moves);
    } while (std::next_permutation(order, order + 4));
    std::printf("%d\n", best);
  }
}
