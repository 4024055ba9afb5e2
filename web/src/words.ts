// Everything that the page says, in English and Chinese. A {} takes a value.

const words = {
  tagline: ["Watch a shortest path being found", "看波纹如何找到最短路"],
  otherLanguage: ["中文", "English"],
  theme: ["Light or dark", "浅色或深色"],
  board: ["The board", "棋盘"],
  keys: [
    "Arrows move, Space draws, S and G place the ends, + − zoom.",
    "方向键移动，空格涂画，S 和 G 放置起点和终点，+ 和 − 缩放。",
  ],
  hint: [
    "Draw, drag the start and goal, and scroll or pinch to zoom.",
    "在棋盘上涂画，拖动起点和终点。滚动或双指捏合可缩放。",
  ],
  tool: ["Tool", "工具"],
  wall: ["Wall", "墙"],
  erase: ["Erase", "擦除"],
  cost: ["Cost", "代价"],
  brushCost: ["Cost to paint", "要涂的代价"],
  pan: ["Pan", "平移"],
  undo: ["Undo", "撤销"],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],
  fit: ["Fit", "全图"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  step: ["Step", "单步"],
  distance: ["Distance", "距离"],
  start: ["Start", "起点"],
  goal: ["Goal", "终点"],
  unreachable: ["Unreachable", "不可达"],
  loading: ["Loading…", "加载中…"],
  route: ["Steps: {}", "步数：{}"],
  routeWithCost: ["Steps: {}, cost: {}", "步数：{}，代价：{}"],
  noRoute: ["No route", "无路可走"],
  cell: ["({}, {}) distance {}, cost {}", "({}, {}) 距离 {}，代价 {}"],

  problems: ["Judge problems", "评测题目"],
  horse: ["The horse", "最少步数（马）"],
  maze: ["The maze", "走迷宫"],
  problem: ["Problem", "题目"],
  input: ["Input: type or paste it", "输入（可直接粘贴）"],
  answer: ["Answer", "答案"],
  notDrawn: ["This input has no flat board to draw.", "这份输入没有可绘制的平面棋盘。"],

  moves: ["Moves", "走法"],
  custom: ["your own", "自定义"],
  movesText: ["Moves as text", "走法的文字形式"],
  invent: ["Click squares to invent a piece.", "点击格子，创造你自己的棋子。"],
  mirror: ["Symmetric", "各方向对称"],
  offset: ["Move by {} rows and {} columns", "移动 {} 行 {} 列"],
  lastMove: ["A piece needs a move. Add another before you remove this one.", "棋子至少要有一种走法。请先添加另一种。"],

  boards: ["Board", "棋盘"],
  size: ["Size", "大小"],
  newMaze: ["Maze", "迷宫"],
  newHills: ["Hills", "丘陵"],
  newEmpty: ["Empty", "空白"],
  open: ["Open…", "打开…"],
  save: ["Save picture", "保存图片"],
  share: ["Share", "分享"],
  link: ["Link to this board", "此棋盘的链接"],
  drop: ["Or drop a text maze, a .map or a picture on the page.", "也可以把文本迷宫、.map 文件或图片拖到页面上。"],
  numbers: ["Numbers in the file", "文件中的数字"],
  numbersAuto: ["as the file says", "按文件判断"],
  numbersOne: ["1 is a wall (--wall 1)", "1 是墙 (--wall 1)"],
  numbersZero: ["0 is a wall (--wall 0)", "0 是墙 (--wall 0)"],
  numbersCosts: ["are costs (--costs)", "是代价 (--costs)"],
  opened: ["Opened {}.", "已打开 {}。"],
  copied: ["The link is copied.", "链接已复制。"],
  dismiss: ["Dismiss", "关闭"],

  badEngine: ["The engine could not start.", "引擎无法启动。"],
  badFile: ["That file could not be opened, so the board is unchanged.", "无法打开该文件，棋盘保持不变。"],
  badLink: ["That link could not be read, so the board is unchanged.", "无法读取该链接，棋盘保持不变。"],
  badInput: ["That input could not be read.", "无法读取这份输入。"],
  badMoves: ["Those moves could not be used.", "无法使用这种走法。"],
  badBoard: ["This board could not be solved.", "无法求解此棋盘。"],
  badShare: ["This board cannot be shared by link.", "此棋盘无法通过链接分享。"],
  badPicture: [
    "{} is damaged, or is a kind of picture that this browser cannot read.",
    "{} 已损坏，或浏览器不支持这种图片。",
  ],
  tooLarge: ["{} is too large for this page; use the gridwave command.", "{} 对本页面来说太大，请使用 gridwave 命令。"],
  linkPart: ["Its “{}” part is missing or damaged; was it cut short?", "其中的“{}”部分缺失或损坏，链接是否被截断了？"],
  linkTooLong: ["It has too much detail.", "它的内容太多。"],
  linkCosts: ["A link holds only the costs 0 to 9.", "链接只能保存 0 到 9 的代价。"],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof words;

export function language(): "en" | "zh" {
  return document.documentElement.lang.startsWith("zh") ? "zh" : "en";
}

export function say(word: Word, ...values: (string | number)[]): string {
  return words[word][language() === "zh" ? 1 : 0].replaceAll("{}", () => String(values.shift()));
}

/** Fills in each element's data-word as its text, and its data-label as its name. */
export function speak(code: string): void {
  document.documentElement.lang = code.startsWith("zh") ? "zh-CN" : "en";
  for (const part of document.querySelectorAll<HTMLElement>("[data-word], [data-label]")) {
    const { word, label } = part.dataset;
    if (word) part.textContent = say(word as Word);
    if (label) part.setAttribute("aria-label", (part.title = say(label as Word)));
  }
}

/** Three digits of a fraction, and all of a whole number, as in the command's pictures. */
export function short(value: number): string {
  return String(value < 100 ? Number(value.toPrecision(3)) : Math.round(value));
}
