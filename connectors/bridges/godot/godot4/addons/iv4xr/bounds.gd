extends RefCounted
# Measures a node by its collision shapes, or else by what it draws, or else as a point.

const _Game = preload("game.gd")
const _Shapes = preload("shapes.gd")
const _Space = preload("space.gd")

var _node: Node
var _parts: Array[Node] = []
# For each part, its own Rect2 or AABB, and where it last was.
var _extents := []
var _poses := []


# Parts that do not move with the node, such as a top-level line that draws its path, count only if
# they are shapes and the node has nothing else.
func _init(node: Node) -> void:
	_node = node
	if _Game.is_injected() and _Shapes.collides(node):
		# Its weapon, or what rides on it, is not its size.
		for shape: Node in node.get_children().filter(_Shapes.is_shape):
			_collect(shape, _Shapes.of_collider, true)
	if _parts.is_empty():
		_collect(node, _Shapes.of_collider, true)
	if _parts.is_empty():
		_collect(node, _Shapes.of_visual, true)
	if _parts.is_empty():
		_collect(node, _Shapes.of_collider, false)
	if _parts.is_empty():
		_parts.append(node)
		_extents.append(Rect2() as Variant if node is Node2D else AABB())
	_poses.resize(_parts.size())


# Whether a part has moved or gone since the last call of `box`.
func has_changed() -> bool:
	var index := 0
	for part: Variant in _parts:
		if not (is_instance_valid(part) and part.is_inside_tree()):
			return true
		if part.global_transform != _poses[index]:
			return true
		index += 1
	return false


func only_part() -> Node:
	return _parts[0] if _parts.size() == 1 else null


func is_whole() -> bool:
	for part: Variant in _parts:
		if not (is_instance_valid(part) and part.is_inside_tree()):
			return false
	return true


func box(space: _Space) -> AABB:
	for index in _parts.size():
		_poses[index] = _parts[index].global_transform
	return _merged(_poses, space)


# The box's size if the node were not turned.
func upright_size(space: _Space) -> Vector3:
	var back: Variant = _node.global_transform.orthonormalized().affine_inverse()
	var poses := []
	for part in _parts:
		poses.append(back * part.global_transform)
	return _merged(poses, space).size


func _merged(poses: Array, space: _Space) -> AABB:
	var whole: Variant = poses[0] * _extents[0]
	for index in range(1, poses.size()):
		whole = whole.merge(poses[index] * _extents[index])
	return space.box(whole) if whole is Rect2 else whole


# An area inside a body is a sensor, such as a door's trigger, and does not count toward its size.
func _collect(node: Node, measure: Callable, attached_only: bool) -> void:
	var extent: Variant = measure.call(node)
	if extent != null and (node is Node2D) == (_node is Node2D):
		_parts.append(node)
		_extents.append(extent)
	for child in node.get_children():
		var is_attached: bool = _Shapes.has_place(child) and not child.top_level
		var is_sensor := _Shapes.is_area(child) and _Shapes.is_body(node)
		if (is_attached or not attached_only) and not is_sensor:
			_collect(child, measure, attached_only)
