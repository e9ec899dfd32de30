-- The actions that a spec may ask for with `act`.

local part = ...
local body = part("body")
local containers = part("containers")
local hands = part("hands")
local nodes = part("nodes")

local actions = {}

local AT = { name = "at", type = "position", description = "The node." }
local ITEM = { name = "item", type = "text", description = "Its name, such as default:dirt." }
local LIST = { name = "list", type = "text", default = "main", description = "The list of the container." }

---@param point number[]
---@return Vector
local function node_at(point)
	return vector.round(vector.new(point[1], point[2], point[3]))
end

---@class Action
---@field description string
---@field parameters table[]
---@field perform fun(agent: Agent, with: table): string? gives the reason for a refusal
---@field own? boolean it changes only the agent

---@type table<string, Action>
local ALL = {
	dig = {
		description = "Digs a node within reach, with what is wielded.",
		parameters = { AT },
		perform = function(agent, with)
			return hands.dig(agent, node_at(with.at))
		end,
	},
	punch = {
		description = "Punches a node within reach.",
		parameters = { AT },
		perform = function(agent, with)
			return hands.punch(agent, node_at(with.at))
		end,
	},
	place = {
		description = "Wields an item, and places it within reach.",
		parameters = { ITEM, AT },
		perform = function(agent, with)
			return hands.place(agent, with.item, node_at(with.at))
		end,
	},
	take = {
		description = "Takes a stack from the container that is open.",
		parameters = { ITEM, LIST },
		perform = function(agent, with)
			return containers.take(agent, with.item, with.list)
		end,
	},
	put = {
		description = "Puts a stack in the container that is open.",
		parameters = { ITEM, LIST },
		perform = function(agent, with)
			return hands.wield(agent, with.item) or containers.put(agent, with.list)
		end,
	},
	wield = {
		description = "Takes an item in hand, or with none, frees the hand.",
		parameters = { { name = "item", type = "text", default = "", description = ITEM.description } },
		perform = function(agent, with)
			return hands.wield(agent, with.item)
		end,
		own = true,
	},
	fly = {
		description = "Starts or ends flight.",
		parameters = { { name = "on", type = "boolean", default = true } },
		perform = function(agent, with)
			agent.flying = with.on
		end,
		own = true,
	},
	give = {
		description = "For setting up: adds an item, or a stack such as 'default:dirt 5'.",
		parameters = { ITEM },
		perform = function(agent, with)
			local stack = ItemStack(with.item)
			if stack:is_empty() then
				return "that is no item at all"
			elseif not agent.inventory:room_for_item("main", stack) then
				return "there is no room"
			end
			agent.inventory:add_item("main", stack)
		end,
		own = true,
	},
	teleport = {
		description = "For setting up: moves the agent at once.",
		parameters = { { name = "to", type = "position" } },
		perform = function(agent, with)
			agent.object:set_pos(body.from_point(with.to))
		end,
		own = true,
	},
}

---@return table[]
function actions.declarations()
	local declared = {}
	for name, action in pairs(ALL) do
		table.insert(declared, {
			name = name,
			description = action.description,
			parameters = action.parameters,
			interaction = not action.own,
		})
	end
	table.sort(declared, function(one, other)
		return one.name < other.name
	end)
	return declared
end

---Returns why the action cannot be tried. That is not a refusal, or a typo would pass a test that expects one.
---@param agent Agent
---@param with table
---@return string?
local function mistake(agent, with)
	if with.item and not ItemStack(with.item):is_known() then
		return "the game has no item " .. with.item
	elseif with.list then
		return containers.lacks(agent, with.list)
	elseif with.at and not hands.reaches(agent, node_at(with.at)) then
		return "it is out of reach"
	elseif with.at and not with.item and not nodes.at(node_at(with.at)).def.pointable then
		return "there is nothing there"
	end
	return nil
end

---@param agent Agent
---@param name string
---@param with table
---@return string? reason why it was not done
---@return boolean? untried
function actions.perform(agent, name, with)
	local action = assert(ALL[name], "there is no action " .. tostring(name))
	local reason = mistake(agent, with)
	return reason or action.perform(agent, with), reason ~= nil
end

return actions
