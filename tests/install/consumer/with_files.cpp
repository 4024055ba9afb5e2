// Reads the maze's sample, draws it, and prints "9".
#include <gridwave/gridwave.hpp>
#include <iostream>

int main() {
  using namespace gridwave;
  const Field field = distances(parse("..###\n#....\n#.#.#\n#.#.#\n#.#..\n"), Cell(0, 0));
  draw(field, "maze.png");
  std::cout << field.path({4, 4}).value().cells.size() << '\n';
}
