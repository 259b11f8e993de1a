// Addresses that the release at f3b4b73 wrote or read. People have shared them, so they must keep
// opening the same lock.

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
];
