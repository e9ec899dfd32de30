extends RefCounted
# The Godot 4 version of the calls that differ from Godot 3 in more than their names.


static func is_json(text: String) -> bool:
	return JSON.new().parse(text) == OK


static func from_json(text: String) -> Variant:
	return JSON.parse_string(text)


static func json_of(message: Dictionary) -> String:
	return JSON.stringify(message)


# Includes the item at `from`, and excludes the one at `to`.
static func part(items: Array, from: int, to: int) -> Array:
	return items.slice(from, to)


static func ray(
	space: PhysicsDirectSpaceState3D, from: Vector3, to: Vector3, ignored: Array, mask: int
) -> Dictionary:
	return space.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, mask, _typed(ignored)))


static func ignore(query: PhysicsShapeQueryParameters3D, ignored: Array) -> void:
	query.exclude = _typed(ignored)


static func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


static func half_of_box(shape: BoxShape3D) -> Vector3:
	return shape.size / 2


# In Godot 4 a capsule stands along y, and its height includes the caps.
static func half_of_capsule(shape: CapsuleShape3D) -> Vector3:
	return Vector3(shape.radius, shape.height / 2, shape.radius)


# Scripts expect their scene to be the current scene by the time that _ready is called.
static func enter(tree: SceneTree, scene: Node) -> void:
	scene.tree_entered.connect(tree.set_current_scene.bind(scene), Object.CONNECT_ONE_SHOT)
	tree.root.add_child(scene)


static func _typed(ids: Array) -> Array[RID]:
	var typed: Array[RID] = []
	typed.assign(ids)
	return typed
