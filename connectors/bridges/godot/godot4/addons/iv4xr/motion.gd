extends RefCounted
# Follows an agent's node from frame to frame, for its velocity and the way that it faces.

const _Candidates = preload("candidates.gd")
const _Scripts = preload("scripts.gd")
const _Shapes = preload("shapes.gd")
const _Space = preload("space.gd")

# Signs that a script steers by the node's own axes.
const USES_MINUS_Z := (
	"(?<![\\w.])(self\\.)?((global_)?transform\\.)?(global_)?basis\\s*(\\*|\\.z|=[^=])"
	+ "|(?<![\\w.])(rotate_y|look_at)\\("
)
const USES_PLUS_Z := "MODEL_FRONT|look(ing)?_at\\(.*true\\)"
const USES_X := "(?<![\\w.])(look_at\\(|(global_)?transform\\.x)|RIGHT\\.rotated\\((global_)?rot"
const USES_MINUS_Y := "(?<![\\w.])(global_)?transform\\.y|UP\\.rotated\\((global_)?rot"
const MOST_POINTERS := 24
# In seconds at top speed. A longer way in one cycle is a teleport.
const LONGEST_STRIDE := 0.15

var velocity := Vector3.ZERO

var _node: Node
var _space: _Space
var _top_speed: float
var _origin: Vector3
var _tick: int
var _cycle_start: Vector3
var _last_direction := Vector3.ZERO
# The node's own forward axis, if its script has one.
var _axis := Vector3.ZERO
# The parts that have so far pointed the way that the node went, such as a flipped sprite or a
# pivot. Each is a node and an axis.
var _pointers := []
var _has_turned := false


func _init(node: Node, space: _Space, top_speed: float, tick: int) -> void:
	_tick = tick
	_node = node
	_space = space
	_top_speed = top_speed
	_origin = space.origin_of(node)
	_cycle_start = _origin
	_last_direction = _level(_own_velocity())
	_axis = _own_axis(_Candidates.code_of(node))
	var axes := [Vector3.RIGHT, Vector3.LEFT] if node is Node2D else [Vector3.FORWARD, Vector3.BACK]
	for part: Node in _Shapes.find(node, _may_point).slice(0, MOST_POINTERS):
		for axis: Vector3 in axes:
			_pointers.append([part, axis])


func end_frame(tick: int) -> void:
	var ticks := tick - _tick
	if ticks > 0:
		var origin := _space.origin_of(_node)
		velocity = (origin - _origin) * Engine.physics_ticks_per_second / ticks
		# A jump to another place has no speed.
		if velocity.length() > 2 * _top_speed and not _Shapes.is_body(_node):
			velocity = Vector3.ZERO
		elif velocity.length() > 2 * _top_speed:
			velocity = _own_velocity()
		_origin = origin
		_tick += ticks


# Call this once in each cycle.
func facing() -> Vector3:
	_learn()
	if _node is Node3D:
		var camera := _node.get_viewport().get_camera_3d()
		if camera != null and _is_first_person(camera):
			return _level(camera.global_basis.x.cross(Vector3.DOWN))
	if _axis != Vector3.ZERO:
		return _direction_of(_node, _axis)
	if _last_direction == Vector3.ZERO:
		return _first_facing()
	var is_known := _has_turned and not _pointers.is_empty() and _is_there(_pointers[-1])
	return _direction_of(_pointers[-1][0], _pointers[-1][1]) if is_known else _last_direction


func _own_velocity() -> Vector3:
	var own: Variant = _node.get("linear_velocity" if _Shapes.is_rigid(_node) else "velocity")
	return _space.point(own) if own is Vector2 else own if own is Vector3 else Vector3.ZERO


func _learn() -> void:
	var way := _space.origin_of(_node) - _cycle_start
	_cycle_start += way
	way.y = 0
	if not (way.length() > _top_speed / 2000 and way.length() < LONGEST_STRIDE * _top_speed):
		return
	var direction := way.normalized()
	# A turn may take a while, so pointers are judged on straight stretches and after it.
	var is_straight := direction.dot(_last_direction) > 0.99
	var agreeing := _pointers.filter(_points_along.bind(direction))
	if is_straight or not agreeing.is_empty():
		_has_turned = _has_turned or (_last_direction != Vector3.ZERO and not is_straight)
		_pointers = agreeing
	_last_direction = direction


func _points_along(pointer: Array, direction: Vector3) -> bool:
	return _is_there(pointer) and _direction_of(pointer[0], pointer[1]).dot(direction) > 0.95


static func _is_there(pointer: Array) -> bool:
	return is_instance_valid(pointer[0]) and pointer[0].is_inside_tree()


func _may_point(part: Node) -> bool:
	return _Shapes.has_place(part) and (part is Node2D) == (_node is Node2D) and not part.top_level


func _own_axis(code: String) -> Vector3:
	if _node is VehicleBody3D or (_node is Node3D and _Scripts.says(code, USES_PLUS_Z)):
		return Vector3.BACK
	if _node is Node3D:
		return Vector3.FORWARD if _Scripts.says(code, USES_MINUS_Z) else Vector3.ZERO
	if _space.kind == _Space.SIDE:
		return Vector3.ZERO
	if _Scripts.says(code, USES_X):
		return Vector3.RIGHT
	return Vector3.DOWN if _Scripts.says(code, USES_MINUS_Y) else Vector3.ZERO


# Until it has moved, a sprite is taken to be drawn facing right.
func _first_facing() -> Vector3:
	if _node is Node3D:
		return _direction_of(_node, Vector3.FORWARD)
	for pointer: Array in _pointers:
		if _is_there(pointer) and (pointer[0] is Sprite2D or pointer[0] is AnimatedSprite2D):
			return _direction_of(pointer[0], Vector3.RIGHT)
	return Vector3.RIGHT


func _is_first_person(camera: Camera3D) -> bool:
	if not _node.is_ancestor_of(camera):
		return false
	var offset: Vector3 = camera.global_position - _node.global_position
	return Vector2(offset.x, offset.z).length() < 0.5 and absf(camera.global_basis.y.y) > 0.01


func _direction_of(part: Node, axis: Vector3) -> Vector3:
	if part is Node3D:
		return _level(part.global_basis * axis)
	var own := Vector2(-axis.x if part.get("flip_h") else axis.x, axis.y)
	return _level(_space.point(part.global_transform.basis_xform(own)))


static func _level(direction: Vector3) -> Vector3:
	return Vector3(direction.x, 0, direction.z).normalized()
