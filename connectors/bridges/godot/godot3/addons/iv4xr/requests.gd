extends Reference
# Validates a request, so that later code need not.

const Compat = preload("compat.gd")

const NOT_JSON := -32700
const NOT_A_REQUEST := -32600
const NO_METHOD := -32601
const BAD_PARAMS := -32602
const FAILED := -32000

const LONGEST_STEP := 3600.0
const PARAMS := {
	"hello": {},
	"reset": {"seed": TYPE_REAL, "options": TYPE_DICTIONARY},
	"describe": {},
	"observe": {"agents": TYPE_ARRAY},
	"step": {"commands": TYPE_DICTIONARY, "seconds": TYPE_REAL},
}
const COMMANDS := {
	"idle": {},
	"move": {"to": TYPE_ARRAY},
	"use": {"entity": TYPE_STRING},
	"act": {"name": TYPE_STRING, "with": TYPE_DICTIONARY},
}


# Returns the request, or the error to send, or nothing if the line needs no answer.
static func read(line: String) -> Dictionary:
	if line.strip_edges() == "":
		return {}
	if not Compat.is_json(line):
		return error(null, NOT_JSON, "not JSON")
	var request = Compat.from_json(line)
	if not request is Dictionary or not request.get("method") is String:
		return error(null, NOT_A_REQUEST, "not a request")
	# Every number is read as a float, which Godot 4 would write back as 1.0.
	if request.get("id") is float and request.id == int(request.id):
		request.id = int(request.id)
	return _call_of(request) if request.has("id") else {}


static func error(id, code: int, message: String) -> Dictionary:
	return {"id": id, "error": {"code": code, "message": message}}


static func _call_of(request: Dictionary) -> Dictionary:
	if not PARAMS.has(request.method):
		return error(request.id, NO_METHOD, "no method '%s'" % request.method)
	var params = request.get("params", {})
	var flaw := _flaw(params, PARAMS[request.method])
	if flaw == "" and request.method == "step":
		flaw = _step_flaw(params)
	if flaw != "":
		return error(request.id, BAD_PARAMS, flaw)
	return {"id": request.id, "method": request.method, "params": params}


static func _flaw(members, types: Dictionary) -> String:
	if not members is Dictionary:
		return "'params' must be an object"
	for key in types:
		if typeof(members.get(key)) != types[key]:
			return "'%s' is missing, or of the wrong type" % key
	return ""


static func _step_flaw(params: Dictionary) -> String:
	if not (params.seconds > 0 and params.seconds <= LONGEST_STEP):
		return "'seconds' must be above 0, and at most %d" % LONGEST_STEP
	for command in params.commands.values():
		if not command is Dictionary or not COMMANDS.has(command.get("do")):
			return "'do' must be one of %s" % [COMMANDS.keys()]
		var flaw := _flaw(command, COMMANDS[command["do"]])
		if flaw != "":
			return flaw
		if command["do"] == "move" and not _is_point(command.to):
			return "'to' must be three numbers"
	return ""


static func _is_point(items: Array) -> bool:
	for item in items:
		if not item is float or is_inf(item):
			return false
	return items.size() == 3
