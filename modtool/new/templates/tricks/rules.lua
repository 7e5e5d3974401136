-- The memo has each seat's tricks, and who took the last. A row lists its latest card first.
local rules = {}

local SUITS = { spades = tr("spades"), hearts = tr("hearts"), diamonds = tr("diamonds"),
                clubs = tr("clubs") }

function rules.setup(position)
  position.memo.tricks = {}
  for _, seat in ipairs(position.seats) do
    position.memo.tricks[seat] = 0
    step("sort", { zone = "hand:" .. seat, value = "number", descending = true })
  end
end

-- The suit that this seat has to play, if any.
local function suit_due(position, seat)
  local led = position.zones.trick[#position.zones.trick]
  for _, card in ipairs(position.zones["hand:" .. seat]) do
    if led and card.suit == led.suit then return led.suit end
  end
end

function rules.moves(position, seat)
  local due, moves = suit_due(position, seat), {}
  for _, card in ipairs(position.zones["hand:" .. seat]) do
    if not due or card.suit == due then
      moves[#moves + 1] = { name = card.id, clicks = { card }, says = card.title }
    end
  end
  return moves
end

local function beats(card, best, trumps)
  if card.suit == best.suit then return card.rank > best.rank end
  return card.suit == trumps
end

function rules.play(position, _, chosen)
  local memo, trick = position.memo, position.zones.trick
  table.insert(trick, 1, move(chosen.clicks[1], "trick"))
  if #trick < #position.seats then return end

  -- A finished trick stays on show until the next one takes its place.
  for _, card in ipairs(position.zones["last-trick"]) do move(card, "won:" .. memo.taker) end
  local best = trick[#trick]
  for i = #trick, 1, -1 do
    if beats(trick[i], best, position.options.trumps) then best = trick[i] end
    move(trick[i], "last-trick")
  end
  memo.taker, memo.tricks[best.owner] = best.owner, memo.tricks[best.owner] + 1
  say(tr("{who} takes the trick.", player(best.owner)))
  give_turn(best.owner)
end

function rules.scores(position) return position.memo.tricks end

-- Nobody can move once the hands are empty.
function rules.result(position, stuck)
  if not stuck then return end
  local most, winners = 0, {}
  for seat, tricks in pairs(position.memo.tricks) do
    if tricks > most then most, winners = tricks, {} end
    if tricks == most then winners[#winners + 1] = seat end
  end
  return { winner = winners, text = tr("The most tricks win.") }
end

function rules.prompt(position, seat)
  local due, trumps = SUITS[suit_due(position, seat)], SUITS[position.options.trumps]
  if due then return tr("Follow suit: {suit}.", due) end
  if trumps then return tr("Play any card from your hand. Trumps: {suit}.", trumps) end
  return tr("Play any card from your hand.")
end

rules.why = rules.prompt

return rules
