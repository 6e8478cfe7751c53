local function primes(n)
  local prime = {}
  for i = 1, n do prime[i] = true end
  local count = 0
  for i = 2, n do
    if prime[i] then
      count = count + 1
      for j = i * i, n, i do prime[j] = false end
    end
  end
  return count
end
local total = 0
for round = 1, 100 do total = total + primes(100000) end
print(total)
