local coins = {1, 2, 5, 10, 20, 50}
local function ways(sum, kinds)
  if sum == 0 then return 1 end
  if sum < 0 or kinds == 0 then return 0 end
  return ways(sum, kinds - 1) + ways(sum - coins[kinds], kinds)
end
local function tak(x, y, z)
  if y >= x then return z end
  return tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y))
end
print(ways(200, 6) + tak(27, 18, 9))
