local function moved(spark)
  return {x = (spark.x + spark.speed) % 80, y = spark.y + 1, speed = spark.speed}
end
local sparks = {}
for i = 1, 1000 do sparks[i] = {x = i % 80, y = 0, speed = i % 7} end
for turn = 1, 2000 do
  local later = {}
  for i, spark in ipairs(sparks) do later[i] = moved(spark) end
  sparks = later
end
print(sparks[10].x + sparks[10].y)
