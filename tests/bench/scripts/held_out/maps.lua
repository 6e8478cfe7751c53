local stock, seed, sold = {}, 3, 0
for i = 1, 3000000 do
  seed = seed * 48271 % 2147483647
  local id = seed % 20000 * 1009
  if not stock[id] then
    stock[id] = 1
  elseif stock[id] < 3 then
    stock[id] = stock[id] + 1
  else
    sold = sold + stock[id]
    stock[id] = nil
  end
end
for _, count in pairs(stock) do sold = sold + count end
print(sold)
