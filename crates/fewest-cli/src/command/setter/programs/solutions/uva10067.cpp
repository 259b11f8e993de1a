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

static int read_number(int words) {
  int number = 0, word;
  while (words-- > 0 && std::scanf("%d", &word) == 1) number = 10 * number + word;
  return number;
}

int main() {
  for (int cases = read_number(1); cases > 0; cases--) {
    bool is_forbidden[10000] = {};
    const int start = read_number(4), goal = read_number(4);
    for (int left = read_number(1); left > 0; left--) is_forbidden[read_number(4)] = true;
    std::printf("%d\n", fewest_turns(start, goal, is_forbidden));
  }
}
