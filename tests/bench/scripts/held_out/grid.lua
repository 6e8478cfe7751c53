local width, height, visited = 5, 6, {}
for y = 1, height do
  visited[y] = {}
  for x = 1, width do visited[y][x] = false end
end
local function walks(x, y)
  if x < 1 or y < 1 or x > width or y > height or visited[y][x] then return 0 end
  if x == width and y == height then return 1 end
  visited[y][x] = true
  local count = walks(x + 1, y) + walks(x - 1, y) + walks(x, y + 1) + walks(x, y - 1)
  visited[y][x] = false
  return count
end
print(walks(1, 1) + walks(2, 1))
