-- Tells from a node's definition whether it blocks movement and sight.

local nodes = {}

---The minimum x, y and z, and then the maximum, relative to the node's centre.
---@alias Box number[]

---@class Traits
---@field name string
---@field def table
---@field blocks boolean a body cannot be in it
---@field carries boolean it is a floor within its own space, as a pressure plate is
---@field holds boolean a body does not fall in it
---@field opaque boolean
---@field damage number a second
---@field box Box
---@field swings boolean a door of some kind, whose box alone is in the way

local CUBE = { -0.5, -0.5, -0.5, 0.5, 0.5, 0.5 }
local HIGHEST_STEP = -0.2
local OPAQUE = { normal = true, allfaces = true, allfaces_optional = true, plantlike_rooted = true }

---@param def table
---@param param2 integer
---@return Box
local function box_of(def, param2)
	local shape = def.collision_box or def.node_box
	local facing = def.paramtype2:find("facedir") and param2 % 32 or 0
	if not shape or shape.type ~= "fixed" or facing > 3 then
		return CUBE
	end
	local box = { math.huge, math.huge, math.huge, -math.huge, -math.huge, -math.huge }
	for _, piece in ipairs(type(shape.fixed[1]) == "number" and { shape.fixed } or shape.fixed) do
		for i = 1, 3 do
			box[i] = math.min(box[i], piece[i], piece[i + 3])
			box[i + 3] = math.max(box[i + 3], piece[i], piece[i + 3])
		end
	end
	for _ = 1, facing do
		box = { box[3], box[2], -box[4], box[6], box[5], -box[1] }
	end
	return box
end

---@param node { name: string, param2: integer }
---@return Traits
local function traits_of(node)
	local def = node.name ~= "ignore" and minetest.registered_nodes[node.name] or minetest.nodedef_default
	local box = box_of(def, node.param2)
	local swings = (def.groups.door or 0) > 0 or def._gate ~= nil
	local low = def.walkable and box[5] <= HIGHEST_STEP
	return {
		name = node.name,
		def = def,
		-- A door's upper half is a separate node, but the lower half has the collision box for both.
		blocks = def.walkable and not low and not swings and node.name ~= "doors:hidden",
		carries = low,
		holds = def.climbable or def.liquidtype ~= "none",
		opaque = OPAQUE[def.drawtype] or false,
		damage = def.damage_per_second,
		box = box,
		swings = swings,
	}
end

---@type table<string, table<integer, Traits>>
local cache = {}

---@param pos Vector
---@return Traits
function nodes.at(pos)
	local node = minetest.get_node(pos)
	local by_param = cache[node.name] or {}
	cache[node.name] = by_param
	by_param[node.param2] = by_param[node.param2] or traits_of(node)
	return by_param[node.param2]
end

return nodes
