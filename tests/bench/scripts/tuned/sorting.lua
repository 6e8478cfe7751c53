local function quicksort(a, low, high)
  if low >= high then return end
  local pivot, i, j = a[low], low, high
  while i <= j do
    while a[i] < pivot do i = i + 1 end
    while a[j] > pivot do j = j - 1 end
    if i <= j then
      a[i], a[j] = a[j], a[i]
      i = i + 1
      j = j - 1
    end
  end
  quicksort(a, low, j)
  quicksort(a, i, high)
end
local numbers, seed = {}, 1
for i = 1, 500000 do
  seed = seed * 16807 % 2147483647
  numbers[#numbers + 1] = seed
end
quicksort(numbers, 1, #numbers)
print(numbers[1001])
