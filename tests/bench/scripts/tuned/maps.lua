local words = {}
for i = 1, 5000 do words[i] = "w" .. i * 7919 % 10007 end
local counts, seed = {}, 1
for i = 1, 5000000 do
  seed = seed * 16807 % 2147483647
  local word = words[seed % 5000 + 1]
  counts[word] = (counts[word] or 0) + 1
end
print(counts[words[1]])
