// A student's program for `horse`. Its argument names the mistake that it makes, or is "right".
// After "lacks-move" comes the move's number.
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

const char* mistake = "";
bool makes(const char* name) { return std::strcmp(mistake, name) == 0; }

constexpr int kDown[] = {1, 1, -1, -1, 2, 2, -2, -2, 2, 2, -2, -2};
constexpr int kRight[] = {2, -2, 2, -2, 1, -1, 1, -1, 2, -2, 2, -2};
int steps[101][101], queue[101 * 101 + 1];

void search(int lacking) {
  const int low = makes("allows-zero") ? 0 : 1, high = makes("stops-at-99") ? 99 : 100;
  const int moves = makes("knight-only") ? 8 : 12, unvisited = makes("zero-is-unvisited") ? 0 : -1;
  std::memset(steps, unvisited, sizeof steps);
  steps[1][1] = 0;
  queue[0] = 101 + 1;
  for (int front = 0, length = 1; front < length; ++front) {
    const int row = queue[front] / 101, col = queue[front] % 101;
    for (int move = 0; move < moves; ++move) {
      const int r = row + kDown[move], c = col + kRight[move];
      if (move == lacking || r < low || c < low || r > high || c > high || steps[r][c] != unvisited) continue;
      steps[r][c] = steps[row][col] + 1;
      queue[length++] = r * 101 + c;
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  mistake = argv[1];
  search(argc > 2 ? std::atoi(argv[2]) : -1);
  for (int row = 0, col = 0; std::scanf("%d%d", &row, &col) == 2;)
    std::printf(makes("one-line") ? "%d " : "%d\n", steps[row][col] + int(makes("one-cell") && row == 7 && col == 100));
}
