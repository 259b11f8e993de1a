// Breadth-first search that tries A, B and C in turn finds the alphabetically first shortest plan.
#include <cstdio>

// The cell whose colour each cell takes. A sheet has three bits a cell.
static const char *const MOVES[] = {"87654321", "41236785", "17245368"};
static int queue[40320], parent[40320], length[40320];
static char letter[40320];
static bool is_seen[1 << 24];

static void print_plan(int at) {
  if (at == 0) return;
  print_plan(parent[at]);
  std::putchar(letter[at]);
}

int main() {
  int goal = 0;
  for (int cell = 0; cell < 8; cell++) {
    int colour;
    if (std::scanf("%d", &colour) != 1) return 1;
    goal |= (colour - 1) << 3 * cell;
    queue[0] |= cell << 3 * cell;
  }
  is_seen[queue[0]] = true;
  int at = 0;
  for (int size = 1; queue[at] != goal; at++) {
    for (int move = 0; move < 3; move++) {
      int next = 0;
      for (int cell = 0; cell < 8; cell++) {
        next |= (queue[at] >> 3 * (MOVES[move][cell] - '1') & 7) << 3 * cell;
      }
      if (is_seen[next]) continue;
      is_seen[next] = true;
      parent[size] = at;
      length[size] = length[at] + 1;
      letter[size] = char('A' + move);
      queue[size++] = next;
    }
  }
  std::printf("%d\n", length[at]);
  print_plan(at);
  std::puts("");
}
