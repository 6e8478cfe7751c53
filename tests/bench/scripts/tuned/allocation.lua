local function tree(depth)
  if depth == 0 then return {} end
  return {tree(depth - 1), tree(depth - 1)}
end
local function size(node)
  if #node == 0 then return 1 end
  return 1 + size(node[1]) + size(node[2])
end
local total = 0
for round = 1, 100 do total = total + size(tree(14)) end
print(total)
