-- Decides which nodes and objects are entities, and what their properties are.

local part = ...
local arena = part("arena")
local body = part("body")
local json = part("json")
local nodes = part("nodes")

---@class Thing
---@field entity table as the protocol has it
---@field pos Vector its node, or the middle of its object
---@field object? table

local things = {}

local ID_KEY = "iv4xr:id"
local STATES = { "_open$", "_closed$", "_on$", "_off$" }
local extras = arena.setting("nodes", ""):gsub("%s", ""):split(",")
local names = {}
local object_ids, object_count = setmetatable({}, { __mode = "k" }), 0

---Gives the node at a position an id. It stays with the position, and is saved with the world.
---@param pos Vector
---@param id string
function things.name(pos, id)
	minetest.get_meta(pos):set_string(ID_KEY, id)
end

---@param traits Traits
---@return boolean
local function is_notable(traits)
	local wiring = traits.def.mesecons or {}
	if traits.def.on_rightclick or traits.damage > 0 or wiring.effector or wiring.receptor then
		return true
	end
	for _, extra in ipairs(extras) do
		if extra == traits.name or (extra:find("^group:") and (traits.def.groups[extra:sub(7)] or 0) > 0) then
			return true
		end
	end
	return false
end

---Returns a node's name without the suffix for its state.
---@param traits Traits
---@return string
local function type_of(traits)
	local name = traits.def.door and traits.def.door.name or traits.name
	for _, state in ipairs(STATES) do
		name = name:gsub(state, "")
	end
	return name
end

---@param list table[] item stacks
---@param counts table<string, integer>
---@return table<string, integer>
function things.count(list, counts)
	for _, stack in ipairs(list) do
		if not stack:is_empty() then
			counts[stack:get_name()] = (counts[stack:get_name()] or 0) + stack:get_count()
		end
	end
	return counts
end

---@param agent Agent
---@param pos Vector
---@param traits Traits
---@return table
local function properties_of(agent, pos, traits)
	local meta, name = minetest.get_meta(pos), traits.name
	local properties = { node = name, text = minetest.get_translated_string("en", meta:get_string("infotext")) }
	local lists = meta:get_inventory():get_lists()
	if traits.def.door then
		properties.isOpen = meta:get_int("state") % 2 == 1
	elseif traits.swings then
		properties.isOpen = name:find("_open$") ~= nil
	elseif next(lists) then
		properties.isOpen = agent.browsing ~= nil and vector.equals(agent.browsing, pos)
		-- A closed chest reports no list, since an empty one would pass a test that an item is missing.
		for _, list in pairs(properties.isOpen and lists or {}) do
			properties.items = things.count(list, properties.items or json.object())
		end
	end
	if name:find("_on$") or name:find("_off$") then
		properties.isOn = name:find("_on$") ~= nil
	end
	return properties
end

---@param pos Vector
---@param box Box
---@param entity table
---@return table
local function placed(pos, box, entity)
	entity.position = body.to_point(vector.offset(pos, (box[1] + box[4]) / 2, box[2], (box[3] + box[6]) / 2))
	entity.size = { box[4] - box[1], box[5] - box[2], box[6] - box[3] }
	return entity
end

---Caches the ids within these corners, since a mod that changes a node's state may wipe its metadata.
---@param low Vector
---@param high Vector
function things.read_names(low, high)
	for _, pos in ipairs(minetest.find_nodes_with_meta(low, high)) do
		local hash = minetest.hash_node_position(pos)
		names[hash] = minetest.get_meta(pos):get(ID_KEY) or names[hash]
	end
end

---@param agent Agent
---@param pos Vector
---@param traits? Traits
---@return Thing?
function things.node(agent, pos, traits)
	traits = traits or nodes.at(pos)
	local name = traits.name ~= "air" and names[minetest.hash_node_position(pos)]
	if not name and not is_notable(traits) then
		return nil
	end
	local kind, roles = type_of(traits), {}
	roles[#roles + 1] = traits.def.on_rightclick and "usable" or nil
	roles[#roles + 1] = traits.damage > 0 and "hazard" or nil
	-- Other solid nodes are already reported as blocked cells.
	roles[#roles + 1] = traits.swings and traits.def.walkable and "solid" or nil
	local entity = {
		id = name or ("%s@%d,%d,%d"):format(kind:match("[^:]*$"), pos.x, pos.y, pos.z),
		type = kind,
		roles = roles,
		properties = properties_of(agent, pos, traits),
	}
	return { pos = pos, entity = placed(pos, traits.box, entity) }
end

---@param object table
---@return Thing
function things.object(object)
	local state = object:get_luaentity() or { name = "player" }
	local name = state.agent and state.agent.name or object:get_player_name()
	local entity = { type = name == "" and state.name or "player", roles = { "mobile" }, properties = json.object() }
	if state.name == "__builtin:item" then
		local stack = ItemStack(state.itemstring)
		entity.type, entity.roles = "item", { "mobile", "usable" }
		entity.properties = { item = stack:get_name(), count = stack:get_count() }
	elseif state.on_rightclick then
		table.insert(entity.roles, "usable")
	end
	if not object_ids[object] then
		object_count = object_count + 1
		local label = (entity.properties.item or entity.type):match("[^:]*$")
		object_ids[object] = name ~= "" and name or label .. "#" .. object_count
	end
	entity.id = object_ids[object]
	local pos, box = object:get_pos(), object:get_properties().collisionbox
	return { object = object, pos = vector.offset(pos, 0, (box[2] + box[5]) / 2, 0), entity = placed(pos, box, entity) }
end

return things
