extends Reference
# The Godot 3 version of the calls that differ from Godot 4 in more than their names.


static func is_json(text: String) -> bool:
	return validate_json(text) == ""


static func from_json(text: String):
	return parse_json(text)


static func json_of(message: Dictionary) -> String:
	return to_json(message)


# Includes the item at `from`, and excludes the one at `to`.
static func part(items: Array, from: int, to: int) -> Array:
	return items.slice(from, to - 1) if from < to else []


static func ray(
	space: PhysicsDirectSpaceState, from: Vector3, to: Vector3, ignored: Array, mask: int
) -> Dictionary:
	return space.intersect_ray(from, to, ignored, mask)


static func ignore(query: PhysicsShapeQueryParameters, ignored: Array) -> void:
	query.exclude = ignored


static func box(size: Vector3) -> BoxShape:
	var shape := BoxShape.new()
	shape.extents = size / 2
	return shape


static func half_of_box(shape: BoxShape) -> Vector3:
	return shape.extents


# In Godot 3 a capsule lies along z, and its height excludes the caps.
static func half_of_capsule(shape: CapsuleShape) -> Vector3:
	return Vector3(shape.radius, shape.radius, shape.radius + shape.height / 2)


# Scripts expect their scene to be the current scene by the time that _ready is called.
static func enter(tree: SceneTree, scene: Node) -> void:
	scene.connect("tree_entered", tree, "set_current_scene", [scene], Object.CONNECT_ONESHOT)
	tree.root.add_child(scene)
