-- The game's half of iv4xr's generic protocol.

local folder = minetest.get_modpath(minetest.get_current_modname())
local parts = {}

---Loads a file of this mod once. Mod security disables require.
---@param name string
---@return any
local function part(name)
	parts[name] = parts[name] or assert(loadfile(folder .. "/" .. name .. ".lua"))(part)
	return parts[name]
end

local arena = part("arena")

---The API for other mods. It exists even when no test runs, so that they need not check for it.
iv4xr = {
	on_ready = arena.on_ready,
	name = part("things").name,
	world = part("methods").world,
	set_scene = part("methods").set_scene,
	set_phase = part("methods").set_phase,
}

local port = tonumber(os.getenv("IV4XR_PORT") or minetest.settings:get("iv4xr.port")) or 0
if port == 0 then
	return
end

local insecure = assert(minetest.request_insecure_environment(), "add iv4xr to the setting secure.trusted_mods")
-- The Lua half of LuaSocket calls the global require, which stays disabled.
local socket = insecure.require("socket.core")
local agents = part("agents")
local methods = part("methods")
local server = part("server")

-- Listen only once the arena is ready, since the runner starts to play as soon as the port is open.
arena.prepare(function()
	agents.spawn()
	server.start(socket, port, methods.answers)
end)
