top registers 11
  local n
  local said
  local i
  local Step
  number   %5, 1
  number   %6, 6
  number   %7, 2
  call     %4, count
  number   %6, 3
  number   %7, 1
  number   %8, -1
  call     %5, count
  number   %7, 2
  number   %8, 1
  number   %9, 1
  call     %6, count
  number   %8, 1
  number   %9, 2
  number   %10, -1
  call     %7, count
  builtin  %4, print, %4, 4
  constant %5, 9223372036854775806
  constant %6, 9223372036854775807
  number   %7, 1
  call     %4, count
  builtin  %4, print, %4, 1
  number   n, 3
  number   %4, 1
  move     %5, n
  number   %6, 1
  move     n, %4
  enter.n  n, %5, %6, L2
L1:
  loopi.n  n, %5, 1, L1
L2:
  move     %4, n
  builtin  %4, print, %4, 1
  constant said, ""
  number   %4, 1
  number   %5, 10
  number   %6, 1
  move     i, %4
  enter.n  i, %5, %6, L6
L3:
  jeqi.n   i, 2, L5
  jnei.n   i, 4, L4
  number   i, 7
L4:
  jeqi.n   i, 9, L6
  move     %7, said
  move     %8, i
  join     said, %7, 2
L5:
  loopi.n  i, %5, 1, L3
L6:
  move     %4, said
  move     %5, i
  builtin  %4, print, %4, 2
  jump     L7
L7:
  constant %4, "short"
  builtin  %4, print, %4, 1
  jump     L8
L8:
  constant %4, "short again"
  builtin  %4, print, %4, 1
  number   %4, 1
  number   %5, 4
  number   %6, 1
  move     Step, %4
  enter.n  Step, %5, %6, L14
L9:
  jnei.n   Step, 1, L10
  constant said, "one"
  jump     L13
L10:
  modi.n   %7, Step, 2
  jnei.n   %7, 0, L11
  move     %7, said
  constant %8, " even"
  join     said, %7, 2
  jump     L13
L11:
  jnei.n   Step, 99, L12
  constant said, "never"
  jump     L13
L12:
  move     %7, said
  constant %8, " odd"
  join     said, %7, 2
L13:
  loopi.n  Step, %5, 1, L9
L14:
  move     %4, said
  len      %5, said
  builtin  %4, print, %4, 2
  jump     L15
L15:
  constant %4, "inner left"
  builtin  %4, print, %4, 1
  leave

fun count(first, last, stride) registers 9
  local seen
  local i
  list     seen, %5, 0
  move     %5, first
  move     %6, last
  move     %7, stride
  move     i, %5
  enter    i, %6, %7, L2
L1:
  push     seen, i
  loop.n   i, %6, %7, L1
L2:
  give     seen

fun noisy(answer) registers 2
  constant %1, "asked"
  builtin  %1, print, %1, 1
  give     answer
