// Exactly one way to make each move up to three times sets all the clocks. Count through them.
#include <cstdio>

static const char *const MOVES[] = {"ABDE", "ABC",  "BCEF", "ADG", "BDEFH",
                                    "CFI",  "DEGH", "GHI",  "EFHI"};

int main() {
  int hours[9], times[9] = {};
  for (int clock = 0; clock < 9; clock++) {
    if (std::scanf("%d", &hours[clock]) != 1) return 1;
  }
  for (;;) {
    int right = 0;
    while (right < 9 && hours[right] % 12 == 0) right++;
    if (right == 9) break;
    // A fourth time undoes a move, and carries to the next.
    for (int move = 0; move < 9; move++) {
      for (const char *clock = MOVES[move]; *clock; clock++) hours[*clock - 'A'] += 3;
      times[move] = (times[move] + 1) % 4;
      if (times[move] > 0) break;
    }
  }
  const char *gap = "";
  for (int move = 0; move < 9; move++) {
    for (int time = 0; time < times[move]; time++) {
      std::printf("%s%d", gap, move + 1);
      gap = " ";
    }
  }
  std::puts("");
}
