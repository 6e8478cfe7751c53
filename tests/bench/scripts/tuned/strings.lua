local total = 0
for round = 1, 200 do
  local lines = {}
  for i = 1, 5000 do lines[#lines + 1] = "item " .. i .. " costs " .. i * round end
  total = total + #table.concat(lines, ", ")
end
print(total)
