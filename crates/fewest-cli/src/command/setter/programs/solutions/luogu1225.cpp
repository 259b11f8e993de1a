// Breadth-first search from the goal, over boards of a bit a cell.
#include <cstdio>

static int queue[1 << 16], swaps[1 << 16], first[1 << 16], second[1 << 16];
static bool is_seen[1 << 16];

static int read_board() {
  int board = 0;
  char digit;
  for (int cell = 0; cell < 16 && std::scanf(" %c", &digit) == 1; cell++) {
    board |= (digit - '0') << cell;
  }
  return board;
}

int main() {
  const int start = read_board(), goal = read_board();
  int size = 0;
  queue[size++] = goal;
  is_seen[goal] = true;
  for (int at = 0; at < size; at++) {
    const int board = queue[at];
    for (int a = 0; a < 16; a++) {
      for (int b = a + 1; b <= a + 4 && b < 16; b += 3) {
        if ((b == a + 1 && b % 4 == 0) || (board >> a & 1) == (board >> b & 1)) continue;
        const int next = board ^ 1 << a ^ 1 << b;
        if (is_seen[next]) continue;
        is_seen[next] = true;
        swaps[next] = swaps[board] + 1;
        first[next] = a;
        second[next] = b;
        queue[size++] = next;
      }
    }
  }
  std::printf("%d\n", swaps[start]);
  for (int board = start; swaps[board] > 0;) {
    const int a = first[board], b = second[board];
    std::printf("%d%d%d%d\n", a / 4 + 1, a % 4 + 1, b / 4 + 1, b % 4 + 1);
    board ^= 1 << a | 1 << b;
  }
}
