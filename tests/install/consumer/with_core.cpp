// Solves the horse's sample and the maze's, and so prints "8 9 9".
#include <gridwave/core.hpp>
#include <iostream>

int main() {
  using namespace gridwave;
  const Field horse = distances(Grid(Shape(100, 100)), Cell(0, 0), Moves::named("horse"));
  const Grid maze = Grid::from_walls(Shape(5, 5), {0, 0, 1, 1, 1,  //
                                                   1, 0, 0, 0, 0,  //
                                                   1, 0, 1, 0, 1,  //
                                                   1, 0, 1, 0, 1,  //
                                                   1, 0, 1, 0, 0});
  std::cout << horse[{11, 15}].value() << ' ' << horse[{17, 9}].value() << ' '
            << route(maze, Cell(0, 0), Cell(4, 4)).value().cells.size() << '\n';
}
