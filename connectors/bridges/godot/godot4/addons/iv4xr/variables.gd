extends RefCounted
# Reads the public variables of a node's script.

const _Scripts = preload("scripts.gd")

const SCALARS: Array[int] = [TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_STRING_NAME]
const VECTORS: Array[int] = [TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I]
const COLLECTIONS: Array[int] = [TYPE_ARRAY, TYPE_DICTIONARY, TYPE_PACKED_STRING_ARRAY]
# Larger or deeper collections are the game's data rather than its state, and slow to send.
const MOST_ITEMS := 32
const DEEPEST := 2

static var _names: Dictionary[Script, Array] = {}
static var _has_getters: Dictionary[Script, bool] = {}


# Those that hold a boolean, a finite number or a text.
static func scalars_of(node: Node) -> Dictionary:
	return _read(node, -1)


# Also those that hold a vector or a small collection.
static func all_of(node: Node) -> Dictionary:
	return _read(node, DEEPEST)


static func names_of(node: Node) -> Array:
	var script: Script = node.get_script()
	if script == null:
		return []
	if not _names.has(script):
		_names[script] = []
		_has_getters[script] = _Scripts.says(_Scripts.code_of(node), "\\bget\\s*(:|=|\\(\\):)")
		for variable in script.get_script_property_list():
			var type: int = variable.type
			var may_fit := type == TYPE_NIL or type in SCALARS + VECTORS + COLLECTIONS
			var is_variable: bool = variable.usage & PROPERTY_USAGE_SCRIPT_VARIABLE != 0
			if may_fit and is_variable and not variable.name.begins_with("_"):
				_names[script].append(StringName(variable.name))
	return _names[script]


# A getter may fail at a moment when the game itself would not call it, which is no bug of the game.
static func values_of(node: Node, names: Array) -> Array:
	var mutes: bool = _has_getters.get(node.get_script(), false) and Engine.print_error_messages
	if mutes:
		Engine.print_error_messages = false
	var values := names.map(node.get)
	if mutes:
		Engine.print_error_messages = true
	return values


static func _read(node: Node, depth: int) -> Dictionary:
	var found := {}
	var names := names_of(node)
	var values := values_of(node, names) if not names.is_empty() else []
	for index in values.size():
		var value: Variant = values[index]
		if value is bool or value is int or (value != null and _is_plain(value, depth)):
			found[str(names[index])] = value
	return found


static func _is_plain(value: Variant, depth: int) -> bool:
	var type := typeof(value)
	if type == TYPE_FLOAT:
		return is_finite(value)
	if type in VECTORS:
		return depth >= 0 and is_finite(value.length())
	if type in COLLECTIONS:
		if depth <= 0 or value.size() > MOST_ITEMS:
			return false
		for item: Variant in value.values() if type == TYPE_DICTIONARY else value:
			if not _is_plain(item, depth - 1):
				return false
		return type != TYPE_DICTIONARY or value.keys().all(_is_plain.bind(0))
	return type == TYPE_NIL or type in SCALARS
