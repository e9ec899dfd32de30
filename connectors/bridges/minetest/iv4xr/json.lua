-- minetest.write_json writes null for an empty list and 1.0 for 1, so it is used only for strings.

local json = { NULL = {} }

---An empty table is a list, unless it has this as its metatable.
json.OBJECT = {}

---@param value any
---@return string
function json.write(value)
	if value == json.NULL then
		return "null"
	elseif type(value) == "string" then
		return (minetest.write_json(value):gsub("\n$", ""))
	elseif type(value) == "number" then
		assert(value == value and math.abs(value) ~= math.huge, "JSON has no " .. value)
		return (value % 1 == 0 and math.abs(value) < 2 ^ 63 and "%.0f" or "%.14g"):format(value)
	elseif type(value) == "cdata" then
		-- These are LuaJIT's 64-bit integers, which it prints as 5LL or 5ULL.
		return (assert(tostring(value):match("^(-?%d+)U?LL$"), "JSON has no " .. tostring(value)))
	elseif type(value) == "boolean" then
		return tostring(value)
	end
	local parts = {}
	if getmetatable(value) ~= json.OBJECT and (#value > 0 or next(value) == nil) then
		for index, item in ipairs(value) do
			parts[index] = json.write(item)
		end
		return "[" .. table.concat(parts, ",") .. "]"
	end
	for name, item in pairs(value) do
		parts[#parts + 1] = json.write(tostring(name)) .. ":" .. json.write(item)
	end
	return "{" .. table.concat(parts, ",") .. "}"
end

---@return table
function json.object()
	return setmetatable({}, json.OBJECT)
end

return json
