// No cell is worth flipping twice, so try every set of cells.
#include <cstdio>

int main() {
  int start = 0, best = 17;
  char colour;
  for (int cell = 0; cell < 16 && std::scanf(" %c", &colour) == 1; cell++) {
    if (colour == 'b') start |= 1 << cell;
  }
  for (int set = 0; set < 1 << 16; set++) {
    const int beside = (set << 1 & 0xeeee) ^ (set >> 1 & 0x7777);
    const int board = (start ^ set ^ set << 4 ^ set >> 4 ^ beside) & 0xffff;
    if (board != 0 && board != 0xffff) continue;
    int flips = 0;
    for (int cell = 0; cell < 16; cell++) flips += set >> cell & 1;
    if (flips < best) best = flips;
  }
  if (best > 16) {
    std::puts("Impossible");
  } else {
    std::printf("%d\n", best);
  }
}
