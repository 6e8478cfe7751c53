local n, found = 100000, 0
for round = 1, 20 do
  local sums = {}
  for i = 1, n do sums[i] = 0 end
  for d = 1, n do
    for multiple = 2 * d, n, d do sums[multiple] = sums[multiple] + d end
  end
  for i = 2, n do
    local partner = sums[i]
    if partner > i and partner <= n and sums[partner] == i then found = found + 1 end
  end
end
print(found)
