local size = 200
local dx, dy = {1, 0, -1, 0}, {0, 1, 0, -1}
local walls = {}
for y = 0, size - 1 do
  local row = {}
  for x = 0, size - 1 do row[x + 1] = (x * 7 + y * 13 + x * y) % 11 == 3 end
  walls[y + 1] = row
end
local function search()
  local distance = {}
  for i = 1, size * size do distance[i] = -1 end
  distance[1] = 0
  local queue_x, queue_y, head, farthest = {1}, {1}, 0, 0
  while head < #queue_x do
    head = head + 1
    local x, y = queue_x[head], queue_y[head]
    farthest = distance[(y - 1) * size + x]
    for d = 1, 4 do
      local nx, ny = x + dx[d], y + dy[d]
      if nx >= 1 and ny >= 1 and nx <= size and ny <= size and not walls[ny][nx] and distance[(ny - 1) * size + nx] < 0 then
        distance[(ny - 1) * size + nx] = farthest + 1
        queue_x[#queue_x + 1] = nx
        queue_y[#queue_y + 1] = ny
      end
    end
  end
  return farthest + head
end
local total = 0
for round = 1, 40 do total = total + search() end
print(total)
