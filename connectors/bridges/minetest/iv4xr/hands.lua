-- Clicks on nodes, through the same callbacks as a player's. Each function returns a reason if it did nothing.

local part = ...
local body = part("body")
local containers = part("containers")
local nodes = part("nodes")
local sight = part("sight")
local things = part("things")

local hands = {}

-- A player's reach is from the eye. An agent's is from its feet, with enough margin for what is just overhead.
local RANGE = 4
hands.APPROACH = 2.2

local SIDES = { { 0, -1, 0 }, { 1, 0, 0 }, { -1, 0, 0 }, { 0, 0, 1 }, { 0, 0, -1 }, { 0, 1, 0 } }

---@param agent Agent
---@param pos Vector
---@return boolean
function hands.reaches(agent, pos)
	return vector.distance(body.eye(agent), pos) <= RANGE + 0.5
end

---Turns the agent toward a node.
---@param agent Agent
---@param pos Vector
---@return string? refusal
local function point_at(agent, pos)
	if not hands.reaches(agent, pos) then
		return "it is out of reach"
	elseif not sight.look(agent):sees_node(pos) then
		return "something is in the way"
	end
	agent.look = vector.direction(body.eye(agent), pos)
	return nil
end

---@param agent Agent
---@param pos Vector
---@return table
local function pointed(agent, pos)
	local face = minetest.wallmounted_to_dir(minetest.dir_to_wallmounted(agent.look))
	return { type = "node", under = vector.copy(pos), above = vector.subtract(pos, face) }
end

---@param pos Vector
---@return string
local function state_of(pos)
	local node = minetest.get_node(pos)
	return node.name .. node.param2 .. minetest.serialize(minetest.get_meta(pos):to_table().fields)
end

---@param agent Agent
---@param pos Vector
---@return string? refusal
local function right_click(agent, pos)
	local traits, player, before = nodes.at(pos), agent.player, state_of(pos)
	local wielded = player:get_wielded_item()
	local left =
		traits.def.on_rightclick(vector.copy(pos), minetest.get_node(pos), player, wielded, pointed(agent, pos))
	if left then
		player:set_wielded_item(left)
	end
	-- The callback does not report whether it worked.
	local locked = minetest.global_exists("default") and not default.can_interact_with_node(player, pos)
	if state_of(pos) == before and (locked or traits.swings) then
		return locked and "it is locked" or "it does not move"
	end
	containers.open(agent, pos)
	return nil
end

---@param agent Agent
---@param object table
---@return string? refusal
local function use_object(agent, object)
	local state = object:get_luaentity()
	if state.name ~= "__builtin:item" then
		state:on_rightclick(agent.player)
		return nil
	end
	local before = state.itemstring
	state:on_punch(agent.player)
	return state.itemstring == before and "there is no room for it" or nil
end

---@param agent Agent
---@param id string
---@return string? refusal
function hands.use(agent, id)
	local known = agent.known[id]
	local thing
	if known and known.object then
		thing = known.object:get_pos() and things.object(known.object)
	elseif known then
		thing = things.node(agent, known.pos)
	end
	if not thing or thing.entity.id ~= id or table.indexof(thing.entity.roles, "usable") < 0 then
		return "there is no such thing to use"
	end
	containers.close(agent)
	local refusal = point_at(agent, vector.round(thing.pos))
	if refusal then
		return refusal
	elseif thing.object then
		return use_object(agent, thing.object)
	end
	return right_click(agent, thing.pos)
end

---@param agent Agent
---@param item string empty for the bare hand
---@return string? refusal
function hands.wield(agent, item)
	for slot, stack in ipairs(agent.inventory:get_list("main")) do
		if stack:get_name() == ItemStack(item):get_name() then
			agent.slot = slot
			return nil
		end
	end
	return item == "" and "no hand is free" or "the agent has no " .. item
end

---@param agent Agent
---@param pos Vector
---@return string? refusal
function hands.punch(agent, pos)
	local def = nodes.at(pos).def
	local refusal = point_at(agent, pos)
	if not refusal then
		def.on_punch(vector.copy(pos), minetest.get_node(pos), agent.player, pointed(agent, pos))
	end
	return refusal
end

---@param agent Agent
---@param pos Vector
---@return string? refusal
function hands.dig(agent, pos)
	local traits = nodes.at(pos)
	local function digs(stack)
		return minetest.get_dig_params(traits.def.groups, stack:get_tool_capabilities()).diggable
	end
	local refusal = point_at(agent, pos)
	if refusal then
		return refusal
	elseif not digs(agent.player:get_wielded_item()) and not digs(ItemStack("")) then
		return traits.name .. " cannot be dug with that"
	end
	traits.def.on_dig(vector.copy(pos), minetest.get_node(pos), agent.player)
	return nodes.at(pos).name == traits.name and "the game does not let the agent dig it" or nil
end

---@param pos Vector
---@return Vector?
local function support_of(pos)
	for _, side in ipairs(SIDES) do
		local next = vector.offset(pos, side[1], side[2], side[3])
		if nodes.at(next).def.pointable and not nodes.at(next).def.buildable_to then
			return next
		end
	end
	return nil
end

---@param agent Agent
---@param pos Vector
---@return boolean
local function fills(agent, pos)
	local way = vector.subtract(pos, agent.object:get_pos())
	return math.max(math.abs(way.x), math.abs(way.z)) < 0.5 + body.RADIUS
		and way.y > -0.49
		and way.y < body.HEIGHT + 0.5
end

---@param agent Agent
---@param item string
---@param pos Vector
---@return string? refusal
function hands.place(agent, item, pos)
	local under, before = support_of(pos), state_of(pos)
	local refusal = point_at(agent, pos) or hands.wield(agent, item)
	local stack = agent.player:get_wielded_item()
	if refusal or not under then
		return refusal or "there is nothing to place it against"
	elseif stack:get_definition().walkable and fills(agent, pos) then
		return "the agent is in the way"
	end
	-- Without this, the click would use the node that the item is placed against.
	agent.sneaking = true
	local left = stack:get_definition().on_place(stack, agent.player, { type = "node", under = under, above = pos })
	agent.sneaking = false
	if left then
		agent.player:set_wielded_item(left)
	end
	return state_of(pos) == before and "the game does not let the agent place it there" or nil
end

return hands
