-- An agent's movement and damage. The server does collisions, but a player's physics normally runs in the client.

local part = ...
local nodes = part("nodes")

local body = { RADIUS = 0.3, HEIGHT = 1.7, EYE = 1.47, SPEED = 4 }

-- Players fall at twice the setting movement_gravity.
local GRAVITY = 19.62
local JUMP = 7
local CLIMB = 3
local HARMLESS_FALL = 14

---Feet inside a node are reported at the node's position, which is half a node above where the engine has them.
---@param pos Vector
---@return number[]
function body.to_point(pos)
	return { pos.x, pos.y + 0.5, pos.z }
end

---@param point number[]
---@return Vector
function body.from_point(point)
	return vector.new(point[1], point[2] - 0.5, point[3])
end

---@param agent Agent
---@return Vector
function body.eye(agent)
	return vector.offset(agent.object:get_pos(), 0, body.EYE, 0)
end

---@param feet Vector
---@return boolean
local function is_held(feet)
	return nodes.at(vector.offset(feet, 0, 0.4, 0)).holds or nodes.at(vector.offset(feet, 0, -0.1, 0)).holds
end

---A server step may be long, so a body that has overshot its target is moved back to it.
---@param before Vector
---@param feet Vector
---@param aim Vector
---@param axes string[]
---@return Vector
local function stop_at(before, feet, aim, axes)
	local stopped = vector.copy(feet)
	for _, axis in ipairs(axes) do
		if (aim[axis] - before[axis]) * (aim[axis] - feet[axis]) < 0 then
			stopped[axis] = aim[axis]
		end
	end
	return stopped
end

---@param moved table what the engine says of the last move
---@return boolean
local function hit_wall(moved)
	for _, collision in ipairs(moved.collisions) do
		if collision.axis ~= "y" then
			return true
		end
	end
	return false
end

---@param way Vector
---@param speed number
---@return Vector
local function along(way, speed)
	return vector.length(way) < 0.001 and vector.zero() or vector.multiply(vector.normalize(way), speed)
end

---@param agent Agent
---@param feet Vector
---@param moved table
---@return boolean free whether gravity is off
local function steer(agent, feet, moved)
	local alive = agent.health > 0
	local way = vector.subtract(alive and agent.aim or feet, feet)
	local velocity = along(vector.new(way.x, 0, way.z), body.SPEED)
	local free = alive and (agent.flying or is_held(feet))
	if vector.length(velocity) > 0 then
		agent.look = vector.normalize(velocity)
	end
	if free and agent.flying then
		velocity = along(way, body.SPEED)
	elseif free then
		velocity.y = along(vector.new(0, way.y, 0), CLIMB).y
	elseif moved.touching_ground and way.y > 0.1 and hit_wall(moved) then
		velocity.y = JUMP
	else
		velocity.y = agent.object:get_velocity().y
	end
	agent.object:set_velocity(velocity)
	agent.object:set_acceleration(vector.new(0, free and 0 or -GRAVITY, 0))
	return free
end

---@param feet Vector
---@param moved table
---@param second_passed boolean
---@return number
local function harm(feet, moved, second_passed)
	local damage = 0
	for _, collision in ipairs(moved.collisions) do
		if collision.axis == "y" then
			damage = math.max(damage, math.floor(-collision.old_velocity.y - HARMLESS_FALL + 0.5))
		end
	end
	if second_passed then
		local low, high = nodes.at(vector.offset(feet, 0, 0.1, 0)), nodes.at(vector.offset(feet, 0, 1.1, 0))
		damage = damage + math.max(low.damage, high.damage)
	end
	return minetest.settings:get_bool("enable_damage", true) and damage or 0
end

minetest.register_entity("iv4xr:agent", {
	initial_properties = {
		physical = true,
		collide_with_objects = false,
		collisionbox = { -body.RADIUS, 0, -body.RADIUS, body.RADIUS, body.HEIGHT, body.RADIUS },
		stepheight = 0.6,
		static_save = false,
	},
	clock = 0,
	on_punch = function(self, _, _, _, _, damage)
		self.agent.player:set_hp(self.agent.health - damage)
		return true
	end,
	on_step = function(self, seconds, moved)
		local agent, feet = self.agent, self.object:get_pos()
		if self.aim and self.aim == agent.aim then
			feet = stop_at(self.before, feet, self.aim, self.free and { "x", "y", "z" } or { "x", "z" })
			self.object:set_pos(feet)
		end
		agent.player:set_hp(agent.health - harm(feet, moved, self.clock % 1 + seconds >= 1))
		self.clock = self.clock + seconds
		self.free = steer(agent, feet, moved)
		self.before, self.aim = feet, agent.aim
	end,
})

---@param agent Agent
---@param feet Vector
---@return table
function body.add(agent, feet)
	local object = assert(minetest.add_entity(feet, "iv4xr:agent"))
	object:get_luaentity().agent = agent
	return object
end

return body
