top registers 4
  builtin  %0, ask, %0, 0
  builtin  %0, number, %0, 1
  muli     %0, %0, 10
  number   %2, 2
  list     %3, %3, 0
  call     %1, gather
  len      %1, %1
  add.n    %0, %0, %1
  number   %2, 1
  constant %3, "x"
  list     %3, %3, 1
  call     %1, gather
  builtin  %0, print, %0, 2
  number   %0, 1
  list     %0, %0, 1
  builtin  %1, ask, %1, 0
  builtin  %1, number, %1, 1
  get      %0, %0, %1
  builtin  %0, print, %0, 1
  leave

fun gather(depth, held) registers 8
  local junk
  local key
  jnei     depth, 0, L1
  give     held
L1:
  constant %4, "a"
  number   %5, 1
  constant %6, "b"
  number   %7, 2
  map      %4, %4, 4
  items    %4, %4
  number   %5, 0
  jump     L3
L2:
  move     %6, key
  constant %7, "Next?"
  builtin  %7, ask, %7, 1
  join     %6, %6, 2
  push     held, %6
  number   %6, 9000
  move     %7, held
  builtin  junk, list, %6, 2
L3:
  each.n   key, %4, %5, L2
  subi     %5, depth, 1
  move     %6, held
  call     %4, gather
  give     %4
