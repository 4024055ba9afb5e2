// A solution to `gridwave maze` that gets the sample right and has one mistake. `gridwave check` finds it.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
  int rows = 0, cols = 0;
  std::cin >> rows >> cols;
  std::vector<std::string> maze(rows);
  for (std::string& row : maze) std::cin >> row;

  const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
  std::vector<std::vector<int>> steps(rows, std::vector<int>(cols, -1));
  std::queue<std::pair<int, int>> waiting;
  steps[0][0] = 0;
  waiting.emplace(0, 0);
  while (!waiting.empty()) {
    const int row = waiting.front().first, col = waiting.front().second;
    waiting.pop();
    for (int way = 0; way < 3; ++way) {
      const int r = row + down[way], c = col + right[way];
      if (r < 0 || c < 0 || r >= rows || c >= cols || maze[r][c] == '#' || steps[r][c] != -1) continue;
      steps[r][c] = steps[row][col] + 1;
      waiting.emplace(r, c);
    }
  }
  std::cout << steps[rows - 1][cols - 1] + 1 << '\n';
}
