local function matrix(n, factor)
  local rows = {}
  for i = 1, n do
    local row = {}
    for j = 1, n do row[j] = (i * factor + j) % 17 end
    rows[i] = row
  end
  return rows
end
local n = 300
local a, b, total = matrix(n, 3), matrix(n, 5), 0
for i = 1, n do
  for j = 1, n do
    local sum = 0
    for k = 1, n do sum = sum + a[i][k] * b[k][j] end
    total = total + sum
  end
end
print(total)
