// Only the difference of the two codes matters, so one breadth-first search from 0000 serves all.
#include <cstdio>

static int queue[10000], moves[10000];

int main() {
  for (int at = 0, size = 1; at < size; at++) {
    for (int first = 1; first <= 1000; first *= 10) {
      for (int by = 1; by <= 9; by += 8) {
        int next = queue[at];
        for (int place = first; place <= 1000; place *= 10) {
          const int digit = next / place % 10;
          next += ((digit + by) % 10 - digit) * place;
          if (next == 0 || moves[next] > 0) continue;
          moves[next] = moves[queue[at]] + 1;
          queue[size++] = next;
        }
      }
    }
  }
  char start[5], goal[5];
  if (std::scanf("%*d") != 0) return 1;
  while (std::scanf("%4s %4s", start, goal) == 2) {
    int apart = 0;
    for (int wheel = 0; wheel < 4; wheel++) {
      apart = 10 * apart + (10 + goal[wheel] - start[wheel]) % 10;
    }
    std::printf("%d\n", moves[apart]);
  }
}
