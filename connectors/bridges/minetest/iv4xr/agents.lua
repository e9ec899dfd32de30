-- The characters that tests play.

local part = ...
local arena = part("arena")
local body = part("body")
local stand_in = part("stand_in")

---@class Agent
---@field name string
---@field object table its body in the world
---@field player table what the game's callbacks take for a player
---@field inventory table
---@field slot integer the wielded one
---@field health number
---@field look Vector
---@field flying boolean
---@field sneaking? boolean
---@field aim? Vector where its feet are heading
---@field browsing? Vector the container that it has open
---@field scene? string the one that it was last told of
---@field cells_sent table<number, string>
---@field known table<string, Thing> what it has been told of, by id

local agents = { names = arena.setting("agents", "tester"):gsub("%s", ""):split(",") }

---@type table<string, Agent>
local by_name = {}

function agents.spawn()
	for _, name in ipairs(agents.names) do
		local inventory = minetest.create_detached_inventory("iv4xr_" .. name, {}, name)
		inventory:set_size("main", 32)
		local agent = {
			name = name,
			inventory = inventory,
			slot = 1,
			health = minetest.PLAYER_MAX_HP_DEFAULT,
			look = vector.new(0, 0, 1),
			flying = false,
			cells_sent = {},
			known = {},
		}
		agent.object = body.add(agent, vector.offset(arena.spawn, 0, -0.5, 0))
		agent.player = stand_in.player(agent)
		by_name[name] = agent
	end
end

---@param name string
---@return Agent
function agents.named(name)
	local agent = assert(by_name[name], "there is no agent " .. tostring(name))
	assert(agent.object:get_pos(), "the body of " .. name .. " was removed, or has left the loaded world")
	return agent
end

return agents
