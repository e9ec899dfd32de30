-- Casts rays from the agent's eye, to find the visible nodes and classify the cells there.

local part = ...
local arena = part("arena")
local body = part("body")
local nodes = part("nodes")

local sight = { DROP = 3 }

local SIDES = { { 1, 0, 0 }, { -1, 0, 0 }, { 0, 0, 1 }, { 0, 0, -1 }, { 0, 1, 0 }, { 0, -1, 0 } }
local AXES = { "x", "y", "z" }

---@return number
function sight.range()
	return assert(tonumber(arena.setting("sight", "8")), "set iv4xr.sight to a number")
end

---@class Look
---@field eye Vector
---@field range number
---@field traits table<number, Traits>
local Look = {}
Look.__index = Look

---@param agent Agent
---@return Look
function sight.look(agent)
	return setmetatable({ eye = body.eye(agent), range = sight.range(), traits = {} }, Look)
end

---@param x integer
---@param y integer
---@param z integer
---@return number
local function key(x, y, z)
	return (x * 65536 + y) * 65536 + z
end

---@param x integer
---@param y integer
---@param z integer
---@return Traits
function Look:at(x, y, z)
	local index = key(x, y, z)
	self.traits[index] = self.traits[index] or nodes.at(vector.new(x, y, z))
	return self.traits[index]
end

---@param from Vector
---@param way Vector
---@param node Vector
---@param box Box
---@return boolean
local function meets(from, way, node, box)
	local enter, leave = 0, 1
	for i, axis in ipairs(AXES) do
		local speed = way[axis] == 0 and 1e-9 or way[axis]
		local one, other = (node[axis] + box[i] - from[axis]) / speed, (node[axis] + box[i + 3] - from[axis]) / speed
		enter, leave = math.max(enter, math.min(one, other)), math.min(leave, math.max(one, other))
	end
	return enter <= leave
end

---@param x integer
---@param y integer
---@param z integer
---@param way Vector
---@param except? Vector
---@return boolean
function Look:is_stopped(x, y, z, way, except)
	local traits = self:at(x, y, z)
	if traits.name == "doors:hidden" then
		y = y - 1
		traits = self:at(x, y, z)
	end
	if not (traits.opaque or traits.swings) or (except and except.x == x and except.y == y and except.z == z) then
		return false
	end
	return traits.opaque or meets(self.eye, way, vector.new(x, y, z), traits.box)
end

---For one axis, returns the ray's distance to the first node boundary, the distance between boundaries, and the sign.
---@param from number
---@param way number
---@return number, number, integer
local function crossings(from, way)
	local sign = way < 0 and -1 or 1
	local stride = 1 / math.max(math.abs(way), 1e-9)
	return (0.5 + sign * (math.floor(from + 0.5) - from)) * stride, stride, sign
end

---@param point Vector
---@param except? Vector a node that does not count as in the way
---@return boolean
function Look:sees(point, except)
	local eye, way = self.eye, vector.subtract(point, self.eye)
	if vector.length(way) > self.range then
		return false
	end
	local x, y, z = math.floor(eye.x + 0.5), math.floor(eye.y + 0.5), math.floor(eye.z + 0.5)
	local next_x, stride_x, sign_x = crossings(eye.x, way.x)
	local next_y, stride_y, sign_y = crossings(eye.y, way.y)
	local next_z, stride_z, sign_z = crossings(eye.z, way.z)
	while not self:is_stopped(x, y, z, way, except) do
		local nearest = math.min(next_x, next_y, next_z)
		if nearest >= 1 then
			return true
		elseif nearest == next_x then
			x, next_x = x + sign_x, next_x + stride_x
		elseif nearest == next_y then
			y, next_y = y + sign_y, next_y + stride_y
		else
			z, next_z = z + sign_z, next_z + stride_z
		end
	end
	return false
end

---@param node Vector
---@return boolean
function Look:sees_node(node)
	for _, side in ipairs(SIDES) do
		if self:sees(vector.offset(node, 0.49 * side[1], 0.49 * side[2], 0.49 * side[3]), node) then
			return true
		end
	end
	return false
end

---Returns the nodes whose centre is in view, and their neighbours, which are the visible walls.
---@return Vector[]
function Look:surroundings()
	local first = vector.round(self.eye)
	local found, met = { first }, { [key(first.x, first.y, first.z)] = true }
	for index, node in ipairs(found) do
		if index == 1 or (arena.contains(node.x, node.y, node.z) and self:sees(node)) then
			for _, side in ipairs(SIDES) do
				local x, y, z = node.x + side[1], node.y + side[2], node.z + side[3]
				if not met[key(x, y, z)] then
					met[key(x, y, z)] = true
					found[#found + 1] = vector.new(x, y, z)
				end
			end
		end
	end
	return found
end

---@param x integer
---@param y integer
---@param z integer
---@return "open"|"air"|"blocked"|nil kind nil where a way may lead on out of the loaded world
function Look:kind(x, y, z)
	local feet, head, below = self:at(x, y, z), self:at(x, y + 1, z), self:at(x, y - 1, z)
	if feet.blocks or head.blocks or (head.carries and not head.swings) then
		return "blocked"
	elseif not arena.contains(x, y, z) then
		return arena.is_fenced and "blocked" or nil
	end
	return (below.blocks or below.def.climbable or feet.carries or feet.holds) and "open" or "air"
end

---@param agent Agent
---@param surroundings Vector[]
---@return table cells those that are not as they were last sent
function Look:cells(agent, surroundings)
	local cells = { open = {}, air = {}, blocked = {} }
	local function report(x, y, z)
		local kind = self:kind(x, y, z)
		if kind and agent.cells_sent[key(x, y, z)] ~= kind then
			agent.cells_sent[key(x, y, z)] = kind
			table.insert(cells[kind], { x, y, z })
		end
		return kind
	end
	for _, node in ipairs(surroundings) do
		report(node.x, node.y, node.z)
		-- Seeing a ceiling reveals nothing above it, but seeing room for a head reveals the cell below.
		if not self:at(node.x, node.y, node.z).opaque then
			report(node.x, node.y - 1, node.z)
		end
	end
	-- A player can lean over an edge, to see where a drop would end.
	local feet = vector.round(vector.offset(agent.object:get_pos(), 0, 0.5, 0))
	for side = 1, 4 do
		for depth = 0, sight.DROP do
			if report(feet.x + SIDES[side][1], feet.y - depth, feet.z + SIDES[side][3]) ~= "air" then
				break
			end
		end
	end
	return { open = cells.open, air = cells.air, blocked = cells.blocked, flying = agent.flying }
end

return sight
