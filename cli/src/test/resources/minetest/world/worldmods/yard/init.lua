-- One lane along x for each thing that the sample does not have.

minetest.register_node("yard:trap", {
	on_rightclick = function()
		error("the trap is broken")
	end,
})

local function put(x, y, z, name, id, param2)
	minetest.set_node(vector.new(x, y, z), { name = name, param2 = param2 })
	if id then
		iv4xr.name(vector.new(x, y, z), id)
	end
end

iv4xr.on_ready(function()
	for x = -1, 8 do
		for z = -1, 7 do
			for y = -3, z % 2 == 1 and 8 or 0 do
				put(x, y, z, "default:stone")
			end
		end
	end

	put(2, 1, 0, "doors:gate_wood_closed", "gate", 1)
	put(2, 3, 0, "default:stone")
	put(4, 0, 0, "default:water_source")
	put(4, -1, 0, "default:water_source")
	put(6, 1, 0, "mesecons_pressureplates:pressure_plate_stone_off", "plate")
	put(7, 1, 0, "mesecons_lamp:lamp_off", "lamp", 1)

	put(1, 1, 2, "default:chest_locked", "strongbox")
	minetest.get_meta(vector.new(1, 1, 2)):set_string("owner", "someone")
	put(3, 1, 2, "default:chest", 'caf\195\169 "chest"')
	minetest.add_item(vector.new(6, 1, 2), "default:apple 2")

	for x = 1, 7 do
		for y = 1, 3 do
			put(x, y, 4, "default:stone")
		end
	end
	for y = 1, 3 do
		put(0, y, 4, "default:ladder_wood", nil, 2)
	end
	put(0, 4, 4, "doors:trapdoor", "hatch")

	put(1, 1, 6, "yard:trap", "trap")
	put(5, 0, 6, "default:lava_source")
	iv4xr.world.lanes = 4
	iv4xr.world.token = assert(loadstring("return 9007199254740993LL"))()
	iv4xr.world.serial = 2 ^ 53 - 1
	iv4xr.world.note = ""
	iv4xr.set_scene("yard")
	iv4xr.set_phase("playing")
end)
