local total = 0
for i = 1, 300 do
  for j = 1, 300 do
    for k = 1, 200 do
      if (i + j + k) % 3 == 0 then
        total = total + i * j - k
      else
        total = total + 1
      end
    end
  end
end
print(total)
