local function say(digits)
  local said, i = {}, 1
  while i <= #digits do
    local digit, run = digits:sub(i, i), 1
    while digits:sub(i + run, i + run) == digit do run = run + 1 end
    said[#said + 1] = run .. digit
    i = i + run
  end
  return table.concat(said)
end
local digits = "1"
for round = 1, 50 do digits = say(digits) end
print(#digits)
