global gold
global bag
global n
global round
global list
global earned

top registers 6
  local seen
  number   %2, 10
  call     %1, is_even
  number   %3, 7
  call     %2, is_even
  builtin  %1, print, %1, 2
  number   %1, 5
  store    %1, gold
  call     %1, shadow
  call     %2, peek
  load     %3, gold
  number   %5, 2
  call     %4, earn
  add      %3, %3, %4
  load     %4, gold
  add      %3, %3, %4
  load     %4, earned
  builtin  %1, print, %1, 4
  list     %1, %1, 0
  store    %1, bag
  number   %1, 4
  store    %1, n
  load     %2, bag
  load     %3, n
  call     %1, change
  load     %1, bag
  load     %2, n
  builtin  %1, print, %1, 2
  list     seen, %1, 0
  number   %1, 1
  number   %2, 6
  number   %3, 1
  store    %1, round
  enter.n  %1, %2, %3, L2
L1:
  store    %1, round
  load     %4, round
  push     seen, %4
  call     %4, skip
  load     %1, round
  loopi    %1, %2, 1, L1
  store    %1, round
L2:
  move     %1, seen
  load     %2, round
  builtin  %1, print, %1, 2
  number   %1, 1
  builtin  %1, list, %1, 1
  store    %1, list
  number   %2, 1
  number   %3, 2
  call     %1, max
  load     %2, list
  builtin  %1, print, %1, 2
  leave

fun is_even(n) registers 3
  jnei     n, 0, L1
  boolean  %1, 1
  give     %1
L1:
  subi     %2, n, 1
  call     %1, is_odd
  give     %1

fun is_odd(n) registers 3
  jeqi     n, 0, L1
  subi     %2, n, 1
  call     %1, is_even
  jfalse   %1, L1
  boolean  %1, 1
  give     %1
L1:
  boolean  %1, 0
  give     %1

fun shadow() registers 1
  local gold
  number   gold, 99
  give     gold

fun peek() registers 1
  load     %0, gold
  give     %0

fun earn(amount) registers 2
  load     %1, gold
  add      %1, %1, amount
  store    %1, gold
  move     %1, amount
  store    %1, earned
  load     %1, gold
  give     %1

fun change(items, n) registers 3
  push     items, n
  number   n, 0
  list     items, %2, 0
  leave

fun skip() registers 2
  load     %0, round
  addi     %0, %0, 1
  store    %0, round
  leave

fun max(a, b) registers 3
  constant %2, "mine"
  give     %2
