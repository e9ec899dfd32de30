-- Builds an agent's view in the protocol's format.

local part = ...
local body = part("body")
local containers = part("containers")
local json = part("json")
local sight = part("sight")
local things = part("things")

local view = {}

---@param agent Agent
---@param look Look
---@param surroundings Vector[]
---@return Thing[]
local function things_in_view(agent, look, surroundings)
	local seen = {}
	things.read_names(vector.subtract(look.eye, look.range), vector.add(look.eye, look.range))
	for _, pos in ipairs(surroundings) do
		local thing = things.node(agent, pos, look:at(pos.x, pos.y, pos.z))
		seen[#seen + 1] = thing and look:sees_node(pos) and thing or nil
	end
	for _, object in ipairs(minetest.get_objects_inside_radius(look.eye, look.range)) do
		local thing = object ~= agent.object and things.object(object)
		seen[#seen + 1] = thing and look:sees(thing.pos) and thing or nil
	end
	return seen
end

---@param agent Agent
---@param look Look
---@param thing Thing
---@return boolean
local function is_seen_gone(agent, look, thing)
	if thing.object then
		return thing.object:get_pos() == nil and look:sees(thing.pos)
	end
	local now = look:sees_node(thing.pos) and (things.node(agent, thing.pos) or { entity = {} })
	return now and now.entity.id ~= thing.entity.id
end

---@param agent Agent
---@return table
function view.of(agent)
	containers.close_if_left(agent)
	local look = sight.look(agent)
	local surroundings = look:surroundings()
	local entities, gone = {}, {}
	for _, thing in ipairs(things_in_view(agent, look, surroundings)) do
		table.insert(entities, thing.entity)
		agent.known[thing.entity.id] = thing
	end
	for id, thing in pairs(agent.known) do
		if is_seen_gone(agent, look, thing) then
			table.insert(gone, id)
			agent.known[id] = nil
		end
	end
	return {
		position = body.to_point(agent.object:get_pos()),
		alive = agent.health > 0,
		properties = {
			health = agent.health,
			flying = agent.flying,
			wielded = agent.player:get_wielded_item():get_name(),
			items = things.count(agent.inventory:get_list("main"), json.object()),
		},
		entities = entities,
		gone = gone,
		cells = look:cells(agent, surroundings),
	}
end

return view
