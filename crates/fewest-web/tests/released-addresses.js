// Addresses that the releases at f3b4b73 and 4d1e184 wrote or read. People have shared them, so they
// must keep opening the same lock.

/** A lock of each kind, in the order in which they were set and played for `released-storage.json`. */
export const KEPT = [
  {
    address: "#start=2635&links=A:C-;D:B+&minimize=steps,cost&lock=plates",
    start: "2635",
    verdict: "7 moves in 4 steps",
    game: { state: "2534", made: 1, left: 6 },
  },
  {
    address: "#start=19283&goal=5%3F321&seconds=100&lock=dial",
    start: "19283",
    verdict: "8 moves in 4 steps",
    game: { state: "19238", made: 1, left: 7 },
  },
  {
    address: "#start=905&goal=238&lock=wheels",
    start: "905",
    verdict: "9 moves in 3 steps",
    game: { state: "205", made: 3, left: 6 },
  },
  {
    address: "#start=000&goal=020&forbid=010,1%3F0&lock=dead-ends",
    start: "000",
    verdict: "4 moves in 3 steps",
    game: { state: "009", made: 1, left: 3 },
  },
  {
    address:
      "#start=east%20north%20west%20south&goal=all:same&turns=1100,1110,0113,0021&lock=cubes",
    start: "east north west south",
    verdict: "3 moves",
    game: { state: "south east west south", made: 1, left: 2 },
  },
  {
    address: "#start=142&speeds=1,-2,4&pairs=12,13,2&lock=compass",
    start: "142",
    verdict: "6 moves in 3 steps",
    game: { state: "522", made: 4, left: 2 },
  },
  {
    address: "#start=101/010/110&lock=lights",
    start: "101/010/110",
    verdict: "4 moves",
    game: { state: "010/000/110", made: 1, left: 3 },
  },
  {
    address: "#start=0%200%200&goal=%3F%20%3F%206&capacities=4,9,12&lock=jugs",
    start: "0 0 0",
    verdict: "6 moves",
    game: { state: "0 0 12", made: 1, left: 5 },
  },
  {
    address: "#start=412/503&lock=tiles",
    start: "412/503",
    verdict: "5 moves",
    game: { state: "412/053", made: 1, left: 4 },
  },
  {
    address:
      "#start=..B./AAB./...%23/.CC.&goal=%3F%3F%3F%3F/%3F%3FAA/%3F%3F%3F%3F/%3F%3F%3F%3F&lock=cars",
    start: "..B./AAB./...#/.CC.",
    verdict: "5 moves in 3 steps",
    game: { state: "..B./AAB./...#/CC..", made: 1, left: 4 },
  },
  {
    address: "#start=AAB/C../C..&goal=%3F%3F%3F/%3F%3F%3F/%3FAA&lock=blocks",
    start: "AAB/C../C..",
    verdict: "7 moves in 5 steps",
    game: { state: "AAB/..C/..C", made: 2, left: 5 },
  },
  {
    address:
      "#start=%23%23%23%23%23%23/%23%40...%23/%23.%24..%23/%23....%23/%23%23%23%23%23%23&goal=%23%23%23%23%23%23/%23%3F%3F%3F%3F%23/%23%3F%3F%3F%3F%23/%23%3F%3F%3F%24%23/%23%23%23%23%23%23&lock=sokoban",
    start: "######/#@...#/#.$..#/#....#/######",
    verdict: "6 moves",
    game: { state: "######/#....#/#@$..#/#....#/######", made: 1, left: 5 },
  },
  {
    address: "#start=11%23/100/000&goal=00%23/001/011&lock=board",
    start: "11#/100/000",
    verdict: "8 moves",
    game: { state: "10#/110/000", made: 1, left: 7 },
  },
  {
    address: "#start=q1%20q2%20q3%20q4&goal=q4%20%3F%20q2%20q1&edges=1-2,2-3,2-4&lock=tokens",
    start: "q1 q2 q3 q4",
    verdict: "4 moves",
    game: { state: "q1 q4 q3 q2", made: 1, left: 3 },
  },
  {
    address:
      "#file=name%20%3D%20%22%E9%94%81%22%0Asymbols%20%3D%20%22012%22%0Astart%20%3D%20%22010%22%0Agoal%20%3D%20%22all:2%22%0A%5B%5Bmove%5D%5D%0Aname%20%3D%20%22left%22%0Aturn%20%3D%20%5B1,%201,%200%5D%0A%5B%5Bmove%5D%5D%0Aname%20%3D%20%22right%22%0Aturn%20%3D%20%5B0,%201,%201%5D%0A%5B%5Bmove%5D%5D%0Aname%20%3D%20%22all%22%0Aturn%20%3D%20%5B1,%201,%201%5D&lock=file",
    start: "010",
    verdict: "2 moves",
    game: { state: "200", made: 1, left: 1 },
  },
];

/** An address, the start that it shows, and the verdict. */
export const ADDRESSES = [
  ["#start=151726&links=A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-&lock=plates", "151726", "41 moves"],
  ["#start=314&links=B:C+&minimize=steps,cost&lock=plates", "314", "7 moves in 3 steps"],
  ["#start=1234&goal=2144&lock=dial", "1234", "2 moves"],
  ["#start=0000&goal=9%3F1%3F&seconds=100&lock=wheels", "0000", "2 moves"],
  ["#start=11%23/001&goal=00%23/111&lock=board", "11#/001", "2 moves"],
  ["#start=111/111/111&lock=lights", "111/111/111", "5 moves"],
  ["#lock=dial&goal=2144&start=1234", "1234", "2 moves"],
  ["#lock=plates", "151726", "41 moves"],
  ["#lock=dial", "3719", "7 moves"],
  ["#lock=wheels", "0000", "8 moves"],
  ["#lock=board", "1100/1100/1100/1100", "8 moves"],
  ["#lock=lights", "01010/11011/00000/11011/01010", "4 moves"],
  ["#lock=cubes", "north south north south north", "8 moves"],
  ["#lock=compass", "030", "3 moves"],
  ["#lock=dead-ends", "0000", "6 moves"],
  ["#lock=tokens", "q1 q2 q3 q4 q5 q6", "8 moves"],
  ["#start=q6%20q2%20q4%20q3%20q1%20q5&lock=tokens", "q6 q2 q4 q3 q1 q5", "1 move"],
  [
    "#file=name%20%3D%20%22%E9%94%81%22%0Arules%20%3D%20%5B%22swap%22%5D%0Astart%20%3D%20%22abc%22%0Agoal%20%3D%20%22cba%22&lock=file",
    "abc",
    "3 moves",
  ],
  ["#lock=jugs", "00", "6 moves"],
  ["#lock=tiles", "413/726/580", "8 moves"],
  ["#lock=cars", "BB...C/D..E.C/DAAE.C/D..E../F...GG/F.HHH.", "16 moves in 8 steps"],
  ["#lock=blocks", "BAAC/BAAC/DEEF/DGHF/I..J", "118 moves in 81 steps"],
  ["#lock=sokoban", "#######/#..#..#/#.$...#/#.@$#.#/#.....#/#######", "22 moves"],
  ["#start=03&goal=%3F4&lock=jugs", "03", "6 moves"],
  ["#start=12/30&goal=01/32&lock=tiles", "12/30", "2 moves"],
  ["#start=0001&lock=dead-ends", "0001", "5 moves in 3 steps"],
  [
    "#start=east%20north%20east%20north%20east&lock=cubes",
    "east north east north east",
    "3 moves in 1 step",
  ],
  [
    "#start=AA./B../B..&goal=%3F%3FB/%3F%3FB/%3FAA&lock=blocks",
    "AA./B../B..",
    "6 moves in 2 steps",
  ],
  [
    "#file=rules%20%3D%20%5B%22swap%22%5D%0Astart%20%3D%20%22abc%22%0Agoal%20%3D%20%22cba%22&start=bac&goal=abc&minimize=cost,steps&lock=file",
    "bac",
    "1 move",
  ],
  ...KEPT.map(({ address, start, verdict }) => [address, start, verdict]),
  // One line was one row, even where it is now typed for a square.
  ["#start=111111111&lock=lights", "111111111", "3 moves"],
  ["#start=111%20111%20111&lock=lights", "111111111", "3 moves"],
  ["#start=10%2000&goal=00%2001&lock=lights", "1000", "2 moves"],
  ["#start=0123&lock=tiles", "0123", "3 moves"],
  ["#start=%5B0,1,2,3%5D&lock=tiles", "0123", "3 moves"],
  ["#start=AA..&goal=%3F%3FAA&lock=cars", "AA..", "2 moves in 1 step"],
];

/** Locks that were solved and are now refused: an address, the start in the editor, and the cause. */
export const REFUSED = [
  [
    "#start=B.B/AA./...&goal=%3F%3F%3F/%3FAA/%3F%3F%3F&lock=cars",
    "B.B/AA./...",
    "'B' names two pieces",
  ],
  ["#start=AA.B.B&goal=%3FAA%3F%3F%3F&lock=cars", "AA.B.B", "'B' names two pieces"],
  ["#start=B.B%0AA..&goal=%3F%3F%3F/%3F%3FA&lock=blocks", "B.B/A..", "'B' names two pieces"],
  ["#start=123/405/788&lock=tiles", "123/405/788", "'8' stands twice"],
  ["#start=00%23/000&lock=lights", "00#/000", "wall"],
];
