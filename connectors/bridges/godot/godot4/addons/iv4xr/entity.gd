extends RefCounted
# A node that agents can see. Its JSON is kept for as long as the node does not change.

const _Bounds = preload("bounds.gd")
const _Game = preload("game.gd")
const _Json = preload("json.gd")
const _Shapes = preload("shapes.gd")
const _Space = preload("space.gd")
const _Values = preload("values.gd")
const _Variables = preload("variables.gd")

# The runner takes no wider solid or hazard.
const WIDEST_IN_RADII := 1000

# Checkpoints hold only these. `rewind` works out the rest from the node.
const SAVED: Array[StringName] = [
	&"node", &"is_in_view", &"next_look", &"_looks", &"_start", &"_has_travelled", &"_velocity"
]

var node: Node
var id: String
var type: String
var box: AABB
# The body radius of the agents, or 0 if it is not known.
var agent_radius := 0.0
# Whether it was in view when that was last tested, and in which cycle to test again.
var is_in_view := false
var next_look := 0
var looked_at := 0
var quoted_id: String

var _game: _Game
var _space: _Space
var _bounds: _Bounds
var _bodies: Array[Node]
# What an area draws, if any of that showed at first.
var _looks: Array[Node] = []
var _names: Array
var _is_custom: bool
var _json := ""
# The start of the JSON, which does not change with a move.
var _head := ""
# The one node whose place is all that can change about the entity, if there is one, and that place.
var _anchor: Variant
var _pose: Variant
var _values := []
var _solidity := []
var _roles := []
var _start := Vector3.INF
var _has_travelled := false
var _has_moved := false
var _velocity := Vector3.ZERO
var _located_at := -INF


func _init(game: _Game, space: _Space, of: Node) -> void:
	_game = game
	_space = space
	node = of
	id = game.id_of(node)
	quoted_id = _Json.of(id)
	type = game.type_of(node)
	_is_custom = game.overrides("roles_of") or game.overrides("properties_of")
	if _Game.is_injected() and _Shapes.is_area(node):
		if _Shapes.find(node, _draws).any(_is_visible):
			_looks = _Shapes.find(node, _draws)
			_roles = game.roles_of(node)


# Call this when its shapes or groups may have changed.
func doubt() -> void:
	_bounds = null
	_anchor = null


# Call this after a restore.
func rewind(time: float) -> void:
	looked_at = 0
	_located_at = time
	if _has_moved:
		_head = ""
		_anchor = null
	locate(time)


# Updates its box, and returns whether it is showing.
func locate(time: float) -> bool:
	if not is_showing():
		return false
	if _bounds == null or _bounds.has_changed():
		_move(time)
	elif _velocity != Vector3.ZERO and time != _located_at:
		_velocity = Vector3.ZERO
		_json = ""
	_located_at = time
	return true


# A pickup may stay when it is taken, and only hide or free all that it draws.
func is_showing() -> bool:
	if not node.is_visible_in_tree():
		return false
	if _looks.is_empty() or not _roles.is_empty() or _looks.any(_is_visible):
		return true
	# It may have swapped its looks for others.
	return _Shapes.find(node, _draws).any(_is_visible)


func is_moving() -> bool:
	return _has_travelled and _velocity != Vector3.ZERO


# Its JSON if it is showing and certainly unchanged, and otherwise "". Most entities end here.
func unchanged_json(time: float) -> String:
	if not (is_instance_valid(_anchor) and _anchor.is_inside_tree() and is_showing()):
		return ""
	if _anchor.global_transform != _pose:
		return ""
	_located_at = time
	return _json


func json() -> String:
	if not _bodies.is_empty():
		_check_solidity()
	if not _names.is_empty():
		var values := _Variables.values_of(node, _names)
		if values != _values:
			_values = values
			_head = ""
	if _head == "" or _is_custom:
		_head = _Json.of(_describe()).left(-1) + ","
		_json = ""
	if _json == "":
		_json = _head + _Json.points(_geometry()) + "}"
		var is_inert := _bodies.is_empty() and _names.is_empty() and not _is_custom
		_anchor = _bounds.only_part() if is_inert and _velocity == Vector3.ZERO else null
		_pose = null if _anchor == null else _anchor.global_transform
	return _json


static func _draws(part: Node) -> bool:
	return _Shapes.of_visual(part) != null


static func _is_visible(part: Variant) -> bool:
	return is_instance_valid(part) and part.is_visible_in_tree()


func _move(time: float) -> void:
	if _bounds == null or not _bounds.is_whole():
		_bounds = _Bounds.new(node)
		_bodies = _Shapes.find(node, _Shapes.is_body)
		_names = _Variables.names_of(node)
		_roles = _game.roles_of(node)
		_solidity = []
		_head = ""
	var before := box.get_center()
	box = _bounds.box(_space)
	_json = ""
	_anchor = null
	_has_moved = _has_moved or _start != Vector3.INF
	if _start == Vector3.INF:
		_start = box.get_center()
	elif time > _located_at:
		_velocity = (box.get_center() - before) / (time - _located_at)
	# A thing that only spins or bobs is not mobile.
	var leeway := maxf(box.size.length(), 2 * agent_radius)
	if not _has_travelled and _start.distance_to(box.get_center()) > leeway:
		_has_travelled = true
		_head = ""


func _check_solidity() -> void:
	var solidity := []
	for body: Variant in _bodies:
		var is_on: bool = is_instance_valid(body) and _Shapes.has_enabled_shape(body)
		solidity.append(body.collision_layer if is_on else 0)
	if solidity != _solidity:
		_roles = _game.roles_of(node)
		_solidity = solidity
		_head = ""


func _describe() -> Dictionary:
	var properties: Dictionary = _Values.plain(_game.properties_of(node))
	return {"id": id, "type": type, "roles": _current_roles(), "properties": properties}


func _geometry() -> Dictionary:
	var size := box.size if box.size.is_finite() else Vector3.ZERO
	var found := {"position": _space.position_of(node, box), "size": size}
	if node is Node2D:
		found["centre"] = box.get_center()
	if _velocity != Vector3.ZERO:
		found["velocity"] = _velocity
	return found


func _current_roles() -> Array:
	var roles := (_game.roles_of(node) if _is_custom else _roles).duplicate()
	var moves := node.is_in_group(_Game.AGENTS) or (_has_travelled and not _is_custom)
	if moves and not "mobile" in roles:
		roles.append("mobile")
	if agent_radius > 0 and maxf(box.size.x, box.size.z) > WIDEST_IN_RADII * agent_radius:
		roles.erase("solid")
		roles.erase("hazard")
	return roles
