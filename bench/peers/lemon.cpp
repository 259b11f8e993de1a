// The fewest moves between two boards of 0 and 1, or two grey images, by LEMON's minimum-cost flow.
// Usage: lemon START GOAL
#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

using Graph = lemon::StaticDigraph;

// A row is digits side by side, or numbers with spaces between them.
static std::vector<std::vector<int>> read_rows(const char *path) {
  std::ifstream file(path);
  std::vector<std::vector<int>> rows;
  for (std::string line; std::getline(file, line);) {
    std::istringstream numbers(line);
    if (line.find(' ') != std::string::npos) {
      rows.emplace_back(std::istream_iterator<int>(numbers), std::istream_iterator<int>());
    } else {
      rows.emplace_back(line.begin(), line.end());
    }
  }
  return rows;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  const auto start = read_rows(argv[1]), goal = read_rows(argv[2]);
  const int rows = static_cast<int>(start.size());
  const int columns = static_cast<int>(start.at(0).size());

  std::vector<std::pair<int, int>> arcs;
  for (int cell = 0; cell < rows * columns; cell++) {
    if (cell >= columns) arcs.emplace_back(cell, cell - columns);
    if (cell % columns > 0) arcs.emplace_back(cell, cell - 1);
    if (cell % columns + 1 < columns) arcs.emplace_back(cell, cell + 1);
    if (cell / columns + 1 < rows) arcs.emplace_back(cell, cell + columns);
  }
  Graph graph;
  graph.build(rows * columns, arcs.begin(), arcs.end());
  Graph::NodeMap<int> supply(graph);
  for (int cell = 0; cell < rows * columns; cell++) {
    const int row = cell / columns, column = cell % columns;
    supply[Graph::node(cell)] = start[row][column] - goal[row][column];
  }
  lemon::NetworkSimplex<Graph> solver(graph);
  solver.costMap(lemon::constMap<Graph::Arc>(1)).supplyMap(supply);
  if (solver.run() != solver.OPTIMAL) return 1;
  std::cout << solver.totalCost<long long>() << '\n';
}
