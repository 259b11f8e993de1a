// Dynamic programming along the row, over how far the next two wheels have been turned.
#include <algorithm>
#include <cstdio>

static int fewest_moves(const char *start, const char *goal) {
  const int FAR = 1 << 20;
  int moves[100], next[100];
  std::fill(moves, moves + 100, FAR);
  moves[0] = 0;
  for (int wheel = 0; start[wheel]; wheel++) {
    std::fill(next, next + 100, FAR);
    for (int turned = 0; turned < 100; turned++) {
      const int forward = (20 + goal[wheel] - start[wheel] - turned / 10) % 10;
      for (int by = 1; by <= 9; by += 8) {
        // Of the moves that start at this wheel, `two` take the next along, and `three` one more.
        const int all = forward * by % 10;
        for (int two = 0; two <= all; two++) {
          for (int three = 0; three <= two; three++) {
            int &best = next[(turned + by * two) % 10 * 10 + by * three % 10];
            best = std::min(best, moves[turned] + all);
          }
        }
      }
    }
    std::copy(next, next + 100, moves);
  }
  return moves[0];
}

int main() {
  static char start[1001], goal[1001];
  while (std::scanf("%1000s %1000s", start, goal) == 2) {
    std::printf("%d\n", fewest_moves(start, goal));
  }
}
