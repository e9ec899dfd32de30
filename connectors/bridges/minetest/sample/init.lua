-- A hall, a store behind a wooden door, a vault behind a steel one, a loft up a ladder, and a perch in the air.

-- One map for each height, starting at 1. x runs across and z down, both from 0.
local FLOORS = {
	{ "...H#1l.#...", "....W..~S..g", ".^..#..~#...", "..._#c.2#...", "#.d.#####..." },
	{ "...H#...#...", "............", "....#...#...", "....#...#...", "....#####..." },
	{ "...H########", "....########", "....########", "....########", "....########" },
	{ "", "", "..........m" },
	{},
	{ "", "", ".p" },
}

-- Each entry is a node's name, its id, and its param2.
local LEGEND = {
	["#"] = { "default:stonebrick" },
	["_"] = { "stairs:slab_wood" },
	["^"] = { "fire:permanent_flame", "fire" },
	["~"] = { "mesecons:wire_00000000_off" },
	["1"] = { "mesecons_switch:mesecon_switch_off", "switch1" },
	["2"] = { "mesecons_switch:mesecon_switch_off", "switch2" },
	l = { "mesecons_lamp:lamp_off", "lamp", 1 },
	H = { "default:ladder_wood", nil, 2 },
	W = { "doors:door_wood_a", "store-door", 1 },
	S = { "doors:door_steel_a", "vault-door", 1 },
	c = { "default:chest", "chest" },
	d = { "default:dirt", "dirt" },
	g = { "default:goldblock", "gold" },
	m = { "default:mese", "mese" },
	p = { "default:diamondblock", "perch" },
}

local CHEST, VAULT_DOOR = vector.new(5, 1, 3), vector.new(8, 1, 1)

-- The setting keep.bug plants one of these bugs, to show that the spec catches it.
local BUGS = {
	["cut-wire"] = function()
		minetest.remove_node(vector.new(7, 1, 2))
	end,
	["short-ladder"] = function()
		minetest.remove_node(vector.new(3, 2, 0))
		minetest.remove_node(vector.new(3, 3, 0))
	end,
	["no-lock"] = function()
		minetest.get_meta(VAULT_DOOR):set_string("owner", "")
	end,
	["no-pick"] = function()
		minetest.get_meta(CHEST):get_inventory():remove_item("main", "default:pick_steel")
	end,
	none = function() end,
}

---@param pos Vector
---@param entry table
local function put(pos, entry)
	minetest.set_node(pos, { name = entry[1], param2 = entry[3] })
	if entry[2] then
		iv4xr.name(pos, entry[2])
	end
	if minetest.registered_nodes[entry[1]].door then
		minetest.set_node(vector.offset(pos, 0, 1, 0), { name = "doors:hidden", param2 = entry[3] })
	end
end

---@param visit fun(pos: Vector, sign: string)
local function each_sign(visit)
	for y, rows in ipairs(FLOORS) do
		for z, row in ipairs(rows) do
			for x, sign in row:gmatch("()([^.])") do
				visit(vector.new(x - 1, y, z - 1), sign)
			end
		end
	end
end

iv4xr.on_ready(function()
	for x = -1, 12 do
		for z = -1, 5 do
			put(vector.new(x, 0, z), LEGEND["#"])
			for y = 1, (x == -1 or x == 12 or z == -1 or z == 5) and 3 or 0 do
				put(vector.new(x, y, z), LEGEND["#"])
			end
		end
	end
	each_sign(function(pos, sign)
		put(pos, LEGEND[sign])
	end)
	each_sign(function(pos, sign)
		if sign == "~" then
			mesecon.on_placenode(pos, minetest.get_node(pos))
		end
	end)
	minetest.get_meta(VAULT_DOOR):set_string("owner", "the keeper")
	minetest.get_meta(CHEST):get_inventory():set_list("main", { "default:pick_steel", "default:apple 3" })
	assert(BUGS[minetest.settings:get("keep.bug") or "none"], "there is no such keep.bug")()
end)
