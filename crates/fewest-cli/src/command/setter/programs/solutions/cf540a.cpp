// Each wheel goes the shorter way round.
#include <cstdio>
#include <cstdlib>

int main() {
  static char start[1001], goal[1001];
  if (std::scanf("%*d %1000s %1000s", start, goal) != 2) return 1;
  int turns = 0;
  for (int wheel = 0; start[wheel]; wheel++) {
    const int apart = std::abs(start[wheel] - goal[wheel]);
    turns += apart <= 5 ? apart : 10 - apart;
  }
  std::printf("%d\n", turns);
}
