local function shell_sort(a)
  for _, gap in ipairs({8929, 3905, 1750, 701, 301, 132, 57, 23, 10, 4, 1}) do
    for i = gap + 1, #a do
      local held, j = a[i], i
      while j > gap and a[j - gap] > held do
        a[j] = a[j - gap]
        j = j - gap
      end
      a[j] = held
    end
  end
end
local seed, total = 7, 0
for round = 1, 10 do
  local numbers = {}
  for i = 1, 40000 do
    seed = seed * 48271 % 2147483647
    numbers[i] = seed
  end
  shell_sort(numbers)
  total = total + numbers[100]
end
print(total)
