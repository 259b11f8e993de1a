// Breadth-first search over the 10,000 codes.
#include <cstdio>

// `is_closed` marks the dead ends, and then the codes that were reached too.
static int fewest_turns(int start, int goal, bool *is_closed) {
  static int queue[10000], turns[10000];
  int size = 0;
  queue[size++] = start;
  turns[start] = 0;
  is_closed[start] = true;
  for (int at = 0; at < size; at++) {
    const int code = queue[at];
    if (code == goal) return turns[code];
    for (int place = 1; place <= 1000; place *= 10) {
      for (int by = 1; by <= 9; by += 8) {
        const int digit = code / place % 10, next = code + ((digit + by) % 10 - digit) * place;
        if (is_closed[next]) continue;
        is_closed[next] = true;
        turns[next] = turns[code] + 1;
        queue[size++] = next;
      }
    }
  }
  return -1;
}

int main() {
  static bool is_dead[10000];
  // The last code is the target.
  int last = -1, code;
  while (std::scanf("%*[^0-9]%d", &code) == 1) {
    if (last >= 0) is_dead[last] = true;
    last = code;
  }
  std::printf("%d\n", is_dead[0] ? -1 : fewest_turns(0, last, is_dead));
}
