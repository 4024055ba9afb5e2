# 信息学奥赛一本通, problem 1249
version: 1
title: Count the puddles, joined diagonally too
title-zh: 数水洼（八连通）
layout:
  lines: [rows cols, grid]
symbols:
  open: W
  wall: "."
moves: king
question:
  ask: regions
answer:
  found: "{count}"
limits:
  rows: 1..110
  cols: 1..110
example:
  input: |
    3 4
    W..W
    .W..
    ...W
  output: |
    3
