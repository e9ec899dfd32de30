-- The protocol's methods. There is no reset, since mods keep their own state and only a new server is fresh.

local part = ...
local actions = part("actions")
local agents = part("agents")
local body = part("body")
local hands = part("hands")
local json = part("json")
local sight = part("sight")
local view = part("view")

local methods = {}

---Facts about the whole game, for other mods to fill in.
methods.world = json.object()

local time = 0
minetest.register_globalstep(function(seconds)
	time = time + seconds
end)

local PHASES = { "playing", "loading", "menu", "won", "lost" }
local scene, phase

---Names the level or arena that is played from now on.
---@param name string
function methods.set_scene(name)
	assert(type(name) == "string", "a scene's name must be a string")
	scene = name
end

---@param name string
function methods.set_phase(name)
	assert(table.indexof(PHASES, name) > 0, "a phase is one of " .. table.concat(PHASES, ", "))
	phase = name
end

---@param agent Agent
---@return table
local function view_of(agent)
	if agent.scene ~= scene then
		agent.scene, agent.cells_sent = scene, {}
	end
	return view.of(agent)
end

---@param views table
---@return table
local function reply(views)
	return { time = time, scene = scene, phase = phase, world = methods.world, agents = views }
end

local function hello()
	return {
		version = 1,
		game = minetest.get_version().project .. " " .. minetest.get_version().string,
		capabilities = { "cells" },
		step = 0.1,
		actions = actions.declarations(),
	}
end

local function describe()
	return {
		agents = agents.names,
		body = {
			radius = body.RADIUS,
			height = body.HEIGHT,
			eyeHeight = body.EYE,
			speed = body.SPEED,
			precision = 0.05,
			sight = sight.range(),
			reach = hands.APPROACH,
		},
		cells = { size = 1, diagonal = true, climb = 1, drop = sight.DROP, changing = true },
	}
end

---@param params { agents: string[] }
local function observe(params)
	local views = json.object()
	for _, name in ipairs(params.agents) do
		local agent = agents.named(name)
		agent.cells_sent = {}
		views[name] = view_of(agent)
	end
	return reply(views)
end

---@param agent Agent
---@param command table
---@return string? reason why it was not done
---@return boolean? untried
local function obey(agent, command)
	agent.aim = command["do"] == "move" and body.from_point(command.to) or nil
	if command["do"] == "move" or command["do"] == "idle" then
		return nil
	elseif agent.health <= 0 then
		return "the agent is dead"
	elseif command["do"] == "use" then
		return hands.use(agent, command.entity)
	end
	return actions.perform(agent, command.name, command.with or {})
end

---@param params { commands: table<string, table>, seconds: number }
local function step(params)
	local due = time + params.seconds
	local results = {}
	for name, command in pairs(params.commands) do
		local reason, untried = obey(agents.named(name), command)
		results[name] = { outcome = untried and "unconfirmed" or reason and "refused" or "done", reason = reason }
	end
	return function()
		if time < due then
			return nil
		end
		local views = json.object()
		for name, result in pairs(results) do
			views[name] = view_of(agents.named(name))
			views[name].outcome, views[name].reason = result.outcome, result.reason
		end
		return reply(views)
	end
end

methods.answers = { hello = hello, describe = describe, observe = observe, step = step }

return methods
