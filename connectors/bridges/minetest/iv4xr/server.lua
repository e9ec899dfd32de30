-- JSON-RPC in lines, for one runner at a time. It never blocks the game while it waits for a request.

local part = ...
local json = part("json")

local LONGEST_LINE = 64 * 1024 * 1024
local SEND_SECONDS = 10

---Returns the result, or a function that is polled after each server step until it returns one.
---@alias Answer fun(params: table): any

local server = {}

---@class Connection
---@field peer table
---@field received string
---@field pending? { id: any, poll: fun(): any }

---@param connection Connection
---@param message table
local function send(connection, message)
	message.jsonrpc = "2.0"
	local line = json.write(message) .. "\n"
	connection.peer:settimeout(SEND_SECONDS)
	if not connection.peer:send(line) then
		connection.peer:close()
	end
	connection.peer:settimeout(0)
end

---@param connection Connection
---@param id any
---@param code integer
---@param message string
local function refuse(connection, id, code, message)
	send(connection, { id = id, error = { code = code, message = message } })
end

---An error in a callback of the game fails the test, as it would have stopped the server.
---@param connection Connection
---@param id any
---@param work fun(): any
local function attempt(connection, id, work)
	connection.pending = nil
	local ok, problem = xpcall(function()
		local result = work()
		if type(result) == "function" or result == nil then
			connection.pending = { id = id, poll = result or work }
		else
			send(connection, { id = id, result = result })
		end
	end, debug.traceback)
	if not ok then
		minetest.log("error", tostring(problem))
		refuse(connection, id, -32000, tostring(problem):match("[^\n]*"))
	end
end

---@param connection Connection
---@param line string
---@param answers table<string, Answer>
local function handle(connection, line, answers)
	local request = minetest.parse_json(line)
	if request == nil then
		refuse(connection, json.NULL, -32700, "not JSON")
	elseif type(request) ~= "table" or type(request.method) ~= "string" then
		refuse(connection, json.NULL, -32600, "not a request")
	elseif request.id ~= nil and not answers[request.method] then
		refuse(connection, request.id, -32601, "no method " .. request.method)
	elseif request.id ~= nil then
		attempt(connection, request.id, function()
			return answers[request.method](request.params or {})
		end)
	end
end

---@param connection Connection
---@param answers table<string, Answer>
---@return boolean open
local function serve(connection, answers)
	if connection.pending then
		attempt(connection, connection.pending.id, connection.pending.poll)
	end
	while not connection.pending do
		local line, problem, rest = connection.peer:receive("*l", connection.received)
		connection.received = rest or ""
		if not line then
			return problem == "timeout" and #connection.received <= LONGEST_LINE
		elseif line:find("%S") then
			handle(connection, line, answers)
		end
	end
	return true
end

---@param socket table LuaSocket's core
---@param port integer
---@param answers table<string, Answer>
function server.start(socket, port, answers)
	local listener = assert(socket.tcp4())
	listener:setoption("reuseaddr", true)
	assert(listener:bind("127.0.0.1", port))
	assert(listener:listen(4))
	listener:settimeout(0)
	minetest.log("action", "iv4xr is listening on 127.0.0.1:" .. port)
	---@type Connection?
	local connection
	minetest.register_globalstep(function()
		local peer = not connection and listener:accept()
		if peer then
			peer:settimeout(0)
			peer:setoption("tcp-nodelay", true)
			connection = { peer = peer, received = "" }
		end
		if connection and not serve(connection, answers) then
			connection.peer:close()
			connection = nil
		end
	end)
end

return server
