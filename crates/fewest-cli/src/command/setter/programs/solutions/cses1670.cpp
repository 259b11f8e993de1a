// Breadth-first search over grids written in base 9. The last cell follows from the other eight.
#include <cstdio>

static const int PLACES[] = {1, 9, 81, 729, 6561, 59049, 531441, 4782969, 43046721};
static unsigned char is_seen[43046721 / 8 + 1];
static int queue[362880], swaps[362880];

static bool is_new(int grid) {
  const int key = grid % PLACES[8], bit = 1 << key % 8;
  if (is_seen[key / 8] & bit) return false;
  is_seen[key / 8] |= bit;
  return true;
}

int main() {
  int goal = 0;
  for (int cell = 0; cell < 9; cell++) {
    int number;
    if (std::scanf("%d", &number) != 1) return 1;
    queue[0] += (number - 1) * PLACES[cell];
    goal += cell * PLACES[cell];
  }
  is_new(queue[0]);
  int at = 0;
  for (int size = 1; queue[at] != goal; at++) {
    int cells[9];
    for (int cell = 0, rest = queue[at]; cell < 9; cell++, rest /= 9) cells[cell] = rest % 9;
    for (int a = 0; a < 9; a++) {
      for (int b = a + 1; b <= a + 3 && b < 9; b += 2) {
        if (b == a + 1 && b % 3 == 0) continue;
        const int next = queue[at] + (cells[b] - cells[a]) * (PLACES[a] - PLACES[b]);
        if (!is_new(next)) continue;
        swaps[size] = swaps[at] + 1;
        queue[size++] = next;
      }
    }
  }
  std::printf("%d\n", swaps[at]);
}
