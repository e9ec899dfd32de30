-- A fake player object for the game's callbacks, so that no client is needed.

local stand_in = {}

---@param agent Agent
---@return table
function stand_in.player(agent)
	-- An item stack is the only way to create an empty metadata object.
	local holder = ItemStack("air")
	local function constant(value)
		return function()
			return value
		end
	end
	local player = {
		is_player = constant(true),
		get_player_name = constant(agent.name),
		get_inventory = constant(agent.inventory),
		get_wield_list = constant("main"),
		get_breath = constant(minetest.PLAYER_MAX_BREATH_DEFAULT),
	}
	function player.get_meta()
		return holder:get_meta()
	end
	function player.get_wield_index()
		return agent.slot
	end
	function player.get_wielded_item()
		return agent.inventory:get_stack("main", agent.slot)
	end
	function player.set_wielded_item(_, stack)
		return agent.inventory:set_stack("main", agent.slot, stack)
	end
	function player.get_look_dir()
		return vector.copy(agent.look)
	end
	function player.get_look_horizontal()
		return minetest.dir_to_yaw(agent.look)
	end
	function player.get_look_vertical()
		return -math.asin(agent.look.y)
	end
	function player.get_player_control()
		return { sneak = agent.sneaking or false }
	end
	function player.get_hp()
		return agent.health
	end
	function player.set_hp(_, health)
		agent.health = math.max(0, math.min(health, minetest.PLAYER_MAX_HP_DEFAULT))
	end
	-- Other calls go to the body's object. Those that only a player supports, such as the HUD's, return nil.
	return setmetatable(player, {
		__index = function(_, name)
			local method = agent.object[name]
			return method and function(_, ...)
				return method(agent.object, ...)
			end
		end,
	})
end

return stand_in
