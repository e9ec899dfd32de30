-- Chests and other containers. Items move only if the node's own callbacks allow it.

local part = ...
local nodes = part("nodes")

local containers = {}

-- This is further than a player's reach.
local LEFT_BEHIND = 5

---@param agent Agent
---@param pos Vector
function containers.open(agent, pos)
	agent.browsing = next(minetest.get_meta(pos):get_inventory():get_lists()) and pos or nil
end

---@param agent Agent
function containers.close(agent)
	if agent.browsing and minetest.global_exists("default") and default.chest.open_chests[agent.name] then
		default.chest.chest_lid_close(agent.name)
	end
	agent.browsing = nil
end

---@param agent Agent
function containers.close_if_left(agent)
	if agent.browsing and vector.distance(agent.browsing, agent.object:get_pos()) > LEFT_BEHIND then
		containers.close(agent)
	end
end

---Asks the node's callback for permission, and returns the part of the stack that may be moved.
---@param agent Agent
---@param way "take"|"put"
---@param list string
---@param slot integer
---@param stack table
---@return table
local function allowed(agent, way, list, slot, stack)
	local ask = nodes.at(agent.browsing).def["allow_metadata_inventory_" .. way]
	local count = ask and ask(vector.copy(agent.browsing), list, slot, ItemStack(stack), agent.player) or -1
	return stack:peek_item(count < 0 and stack:get_count() or count)
end

---@param agent Agent
---@param way "take"|"put"
---@param list string
---@param slot integer
---@param stack table
local function tell(agent, way, list, slot, stack)
	local listener = nodes.at(agent.browsing).def["on_metadata_inventory_" .. way]
	if listener then
		listener(vector.copy(agent.browsing), list, slot, stack, agent.player)
	end
end

---@param agent Agent
---@return table inventory that of the open container
local function opened(agent)
	return minetest.get_meta(agent.browsing):get_inventory()
end

---@param agent Agent
---@param list string
---@return string? reason why no such list is open
function containers.lacks(agent, list)
	if not agent.browsing then
		return "nothing is open; interact with a container first"
	end
	return opened(agent):get_size(list) == 0 and "it has no list " .. list or nil
end

---Takes the first stack of an item.
---@param agent Agent
---@param item string
---@param list string
---@return string? refusal
function containers.take(agent, item, list)
	local inventory = opened(agent)
	for slot, stack in ipairs(inventory:get_list(list)) do
		if stack:get_name() == ItemStack(item):get_name() then
			local taken = allowed(agent, "take", list, slot, stack)
			if taken:is_empty() or not agent.inventory:room_for_item("main", taken) then
				return "the game does not let the agent take it, or there is no room"
			end
			stack:take_item(taken:get_count())
			inventory:set_stack(list, slot, stack)
			agent.inventory:add_item("main", taken)
			tell(agent, "take", list, slot, taken)
			return nil
		end
	end
	return "there is no " .. item .. " in it"
end

---Puts the wielded stack in the first empty slot.
---@param agent Agent
---@param list string
---@return string? refusal
function containers.put(agent, list)
	local inventory = opened(agent)
	local stack = agent.player:get_wielded_item()
	for slot, there in ipairs(inventory:get_list(list)) do
		local given = there:is_empty() and allowed(agent, "put", list, slot, stack)
		if given and not given:is_empty() then
			stack:take_item(given:get_count())
			agent.player:set_wielded_item(stack)
			inventory:set_stack(list, slot, given)
			tell(agent, "put", list, slot, given)
			return nil
		end
	end
	return "the game does not let the agent put it there, or there is no room"
end

return containers
