// Dynamic programming over the set of values that fill the first places.
#include <cstdio>
#include <cstdlib>

static long long values[36], cost[1 << 18];

int main() {
  int count;
  long long change, swap;
  if (std::scanf("%d %lld %lld", &count, &change, &swap) != 3) return 1;
  for (int at = 0; at < 2 * count; at++) {
    if (std::scanf("%lld", &values[at]) != 1) return 1;
  }
  for (int set = 1; set < 1 << count; set++) {
    int placed = 0, passed = 0;
    for (int value = 0; value < count; value++) placed += set >> value & 1;
    cost[set] = -1;
    for (int last = 0; last < count; last++) {
      if (!(set >> last & 1)) {
        passed++;
        continue;
      }
      const long long apart = std::llabs(values[last] - values[count + placed - 1]);
      const long long total = cost[set ^ 1 << last] + change * apart + swap * passed;
      if (cost[set] < 0 || total < cost[set]) cost[set] = total;
    }
  }
  std::printf("%lld\n", cost[(1 << count) - 1]);
}
