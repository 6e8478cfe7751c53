global prices
global grid
global same
global names

top registers 13
  local big
  local i
  local key
  local queue
  local n
  constant %5, "pelt"
  number   %6, 5
  constant %7, "a rather long name"
  number   %8, 6
  number   %9, 7
  boolean  %10, 1
  boolean  %11, 1
  constant %12, "yes"
  map      %5, %5, 8
  store    %5, prices
  load     %5, prices
  number   %6, 90
  setk     %5, "gem", %6
  load     %5, prices
  number   %6, 8
  setk     %5, "pelt", %6
  load     %5, prices
  number   %6, 7
  builtin  %5, remove, %5, 2
  load     %5, prices
  number   %6, 7
  boolean  %7, 0
  set.n    %5, %6, %7
  load     %5, prices
  builtin  %5, print, %5, 1
  load     %5, prices
  constant %6, "a rather "
  constant %7, "long name"
  join     %6, %6, 2
  get      %5, %5, %6
  load     %6, prices
  number   %7, 1
  has      %6, %6, %7
  load     %7, prices
  constant %8, "7"
  has      %7, %7, %8
  builtin  %5, print, %5, 3
  map      big, %5, 0
  number   %5, 100
  number   %6, 1
  number   %7, -1
  move     i, %5
  enter.n  i, %6, %7, L2
L1:
  constant %8, "a key with the number "
  move     %9, i
  join     %8, %8, 2
  set      big, %8, i
  loop.n   i, %6, %7, L1
L2:
  move     %5, big
  items    %5, %5
  number   %6, 0
  jump     L4
L3:
  get      %7, big, key
  modi     %7, %7, 25
  jeqi.n   %7, 0, L4
  move     %7, big
  move     %8, key
  builtin  %7, remove, %7, 2
L4:
  each.n   key, %5, %6, L3
  number   %5, 1
  number   %6, 200
  number   %7, 1
  move     i, %5
  enter.n  i, %6, %7, L7
L5:
  set.n    big, i, i
  jgei.n   i, 200, L6
  move     %8, big
  move     %9, i
  builtin  %8, remove, %8, 2
L6:
  loopi.n  i, %6, 1, L5
L7:
  move     %5, big
  builtin  %5, values, %5, 1
  builtin  %5, print, %5, 1
  number   %5, 1
  number   %6, 2
  list     %5, %5, 2
  number   %6, 3
  number   %7, 4
  list     %6, %6, 2
  list     %5, %5, 2
  store    %5, grid
  load     %5, grid
  store    %5, same
  load     %5, same
  geti     %5, %5, 1
  number   %6, 0
  number   %7, 30
  set.n    %5, %6, %7
  load     %5, grid
  load     %6, grid
  number   %7, 1
  number   %8, 2
  list     %7, %7, 2
  number   %8, 30
  number   %9, 4
  list     %8, %8, 2
  list     %7, %7, 2
  jne      %6, %7, L8
  boolean  %6, 1
  jump     L9
L8:
  boolean  %6, 0
L9:
  number   %7, 1
  number   %8, 2
  number   %9, 3
  number   %10, 4
  map      %7, %7, 4
  number   %8, 3
  number   %9, 4
  number   %10, 1
  number   %11, 2
  map      %8, %8, 4
  jne      %7, %8, L10
  boolean  %7, 1
  jump     L11
L10:
  boolean  %7, 0
L11:
  number   %8, 1
  list     %8, %8, 1
  constant %9, "1"
  list     %9, %9, 1
  jne      %8, %9, L12
  boolean  %8, 1
  jump     L13
L12:
  boolean  %8, 0
L13:
  builtin  %5, print, %5, 4
  load     %5, grid
  load     %6, grid
  push     %5, %6
  load     %5, grid
  builtin  %5, print, %5, 1
  number   %5, 1
  list     queue, %5, 1
  move     %5, queue
  items    %5, %5
  number   %6, 0
  jump     L15
L14:
  jgei     n, 4, L15
  addi.n   %7, n, 1
  push     queue, %7
L15:
  each.n   n, %5, %6, L14
  move     %5, queue
  number   %6, 4
  number   %7, 5
  builtin  %5, insert, %5, 3
  move     %5, queue
  number   %6, 0
  number   %7, 0
  builtin  %5, insert, %5, 3
  move     %5, queue
  number   %6, 2
  builtin  %5, remove, %5, 2
  move     %6, queue
  move     %7, queue
  number   %8, 9
  builtin  %7, slice, %7, 2
  move     %8, queue
  number   %9, -1
  constant %10, "none"
  builtin  %8, get, %8, 3
  builtin  %5, print, %5, 4
  constant %5, "pear"
  constant %6, "a long name, second"
  constant %7, "Zoe"
  constant %8, "a long name, first"
  list     %5, %5, 4
  store    %5, names
  load     %5, names
  builtin  %5, sort, %5, 1
  load     %5, names
  builtin  %5, print, %5, 1
  leave
