-- The part of the world that tests play in. It must be force-loaded, since no player is near.

local BLOCK = 16
local DEFAULT_RADIUS = 16

local arena = {}
local builders = {}

---@param name string
---@param default string
---@return string
function arena.setting(name, default)
	local value = (minetest.settings:get("iv4xr." .. name) or ""):trim()
	return value == "" and default or value
end

---@return Vector spawn, Vector low, Vector high
local function read_places()
	local place = arena.setting("spawn", minetest.settings:get("static_spawnpoint") or "")
	local spawn = assert(minetest.string_to_pos(place), "set iv4xr.spawn to a position, such as 0,1,0")
	local bounds = arena.setting("bounds", "")
	if bounds == "" then
		return spawn, vector.subtract(spawn, DEFAULT_RADIUS), vector.add(spawn, DEFAULT_RADIUS)
	end
	local one, other = minetest.string_to_area(bounds)
	assert(one, "set iv4xr.bounds to two corners, such as (-8,0,-8) (8,10,8)")
	return spawn, vector.sort(one, other)
end

---@param x number
---@param y number
---@param z number
---@return boolean
function arena.contains(x, y, z)
	local low, high = arena.low, arena.high
	return x >= low.x and x <= high.x and y >= low.y and y <= high.y and z >= low.z and z <= high.z
end

---Bounds that the user has set confine the agents. The default bounds only mark the end of the loaded world.
arena.is_fenced = arena.setting("bounds", "") ~= ""

---Registers a function to call once the arena is loaded, before any test begins.
---@param builder fun()
function arena.on_ready(builder)
	table.insert(builders, builder)
end

---@param low Vector
---@param high Vector
local function hold(low, high)
	local first = vector.floor(vector.divide(low, BLOCK))
	for x = first.x * BLOCK, high.x, BLOCK do
		for y = first.y * BLOCK, high.y, BLOCK do
			for z = first.z * BLOCK, high.z, BLOCK do
				assert(
					minetest.forceload_block(vector.new(x, y, z), true),
					"iv4xr.bounds needs a higher max_forceloaded_blocks"
				)
			end
		end
	end
end

---Objects and timers in a map block are frozen until the server has activated it.
---@param ready fun()
local function await_active(ready)
	if not minetest.compare_block_status(arena.spawn, "active") then
		minetest.after(0, await_active, ready)
		return
	end
	for _, builder in ipairs(builders) do
		builder()
	end
	ready()
end

---@param ready fun()
function arena.prepare(ready)
	arena.spawn, arena.low, arena.high = read_places()
	assert(arena.contains(arena.spawn.x, arena.spawn.y, arena.spawn.z), "iv4xr.spawn is outside iv4xr.bounds")
	-- Floors and ceilings just outside the bounds must be loaded too.
	local low, high = vector.subtract(arena.low, 2), vector.add(arena.high, 2)
	minetest.after(0, function()
		hold(low, high)
		minetest.emerge_area(low, high, function(_, _, remaining)
			if remaining == 0 then
				minetest.after(0, await_active, ready)
			end
		end)
	end)
end

return arena
