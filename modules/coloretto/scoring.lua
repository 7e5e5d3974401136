-- The score of some lists of cards together, with each joker where it does the most good.
local POINTS = { brown = { 1, 3, 6, 10, 15, 21 }, grey = { 1, 4, 8, 7, 6, 5 } }

-- The best three colours count for you, and the others against.
local function balance(sizes, points)
  local first, second, third, all = 0, 0, 0, 0
  for _, size in ipairs(sizes) do
    local worth = points[math.min(size, 6)]
    all = all + worth
    if worth > third then third = worth end
    if third > second then second, third = third, second end
    if second > first then first, second = second, first end
  end
  return 2 * (first + second + third) - all
end

local function with_jokers(sizes, points, jokers, from)
  if jokers == 0 then return balance(sizes, points) end
  local best = -math.huge
  for i = from, #sizes do
    sizes[i] = sizes[i] + 1
    best = math.max(best, with_jokers(sizes, points, jokers - 1, i))
    sizes[i] = sizes[i] - 1
  end
  return best
end

return function(scoring, ...)
  local counts = { joker = 0, ["plus-two"] = 0 }
  for _, cards in ipairs({ ... }) do
    for _, card in ipairs(cards) do counts[card.id] = (counts[card.id] or 0) + 1 end
  end
  local sizes = {}
  for id, count in pairs(counts) do
    if id ~= "joker" and id ~= "plus-two" then sizes[#sizes + 1] = count end
  end
  return with_jokers(sizes, POINTS[scoring], counts.joker, 1) + 2 * counts["plus-two"]
end
