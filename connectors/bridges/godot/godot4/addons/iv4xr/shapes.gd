extends RefCounted
# The kinds and extents of nodes, in 2D and 3D alike. An extent is a Rect2 or an AABB in the node's
# own coordinates, or null if it has none.


static func has_place(node: Node) -> bool:
	return node is Node2D or node is Node3D


static func is_body(node: Node) -> bool:
	return node is PhysicsBody2D or node is PhysicsBody3D


static func is_area(node: Node) -> bool:
	return node is Area2D or node is Area3D


static func collides(node: Node) -> bool:
	return node is CollisionObject2D or node is CollisionObject3D


static func is_shape(node: Node) -> bool:
	var is_polygon := node is CollisionPolygon2D or node is CollisionPolygon3D
	return is_polygon or node is CollisionShape2D or node is CollisionShape3D


static func is_character(node: Node) -> bool:
	return node is CharacterBody2D or node is CharacterBody3D


static func is_rigid(node: Node) -> bool:
	return node is RigidBody2D or node is RigidBody3D


static func is_static(node: Node) -> bool:
	var is_animated := node is AnimatableBody2D or node is AnimatableBody3D
	return (node is StaticBody2D or node is StaticBody3D) and not is_animated


# The node and its descendants that pass the test.
static func find(node: Node, test: Callable) -> Array[Node]:
	var found: Array[Node] = []
	found.assign(([node] + Array(node.find_children("*", "", true, false))).filter(test))
	return found


static func has_enabled_shape(collider: Node) -> bool:
	for shape_owner: int in collider.get_shape_owners():
		if not collider.is_shape_owner_disabled(shape_owner):
			return true
	return false


# Whether one of these bodies stops what has this collision mask.
static func blocks(bodies: Array[Node], mask: int) -> bool:
	for body: Variant in bodies:
		if is_instance_valid(body) and body.collision_layer & mask != 0 and has_enabled_shape(body):
			return true
	return false


static func body_ids_of(node: Node) -> Array[RID]:
	var ids: Array[RID] = []
	for body in find(node, is_body):
		ids.append(body.get_rid())
	return ids


static func of_collider(node: Node) -> Variant:
	if node is CollisionShape2D and node.shape != null:
		return node.shape.get_rect()
	if node is CollisionShape3D and node.shape != null:
		return _of_shape(node.shape)
	if node is CollisionPolygon2D:
		return _around(node.polygon)
	if node is CollisionPolygon3D and not node.polygon.is_empty():
		var face: Rect2 = _around(node.polygon)
		var corner := Vector3(face.position.x, face.position.y, -node.depth / 2)
		return AABB(corner, Vector3(face.size.x, face.size.y, node.depth))
	return null


static func of_visual(node: Node) -> Variant:
	if node is MeshInstance3D or node is SpriteBase3D or node is CSGShape3D:
		var box: AABB = node.get_aabb()
		return box as Variant if box.size != Vector3.ZERO else null
	if node is Sprite2D and node.texture != null:
		return node.get_rect()
	if node is Polygon2D:
		return _around(node.polygon)
	return _of_animation(node) if node is AnimatedSprite2D else null


static func _of_animation(sprite: AnimatedSprite2D) -> Variant:
	var frames := sprite.sprite_frames
	if frames == null or not frames.has_animation(sprite.animation):
		return null
	var texture := frames.get_frame_texture(sprite.animation, 0)
	if texture == null:
		return null
	var size := texture.get_size()
	return Rect2(sprite.offset - (size / 2 if sprite.centered else Vector2.ZERO), size)


static func _of_shape(shape: Shape3D) -> AABB:
	var half := Vector3.ZERO
	if shape is BoxShape3D:
		half = shape.size / 2
	elif shape is SphereShape3D:
		half = Vector3.ONE * shape.radius
	elif shape is CapsuleShape3D or shape is CylinderShape3D:
		half = Vector3(shape.radius, shape.height / 2, shape.radius)
	elif shape is ConvexPolygonShape3D and not shape.points.is_empty():
		return _around(shape.points)
	elif shape is ConcavePolygonShape3D and not shape.get_faces().is_empty():
		return _around(shape.get_faces())
	return AABB(-half, 2 * half)


static func _around(points: Variant) -> Variant:
	if points.is_empty():
		return null
	var first: Variant = points[0]
	var whole: Variant = (
		Rect2(first, Vector2.ZERO) as Variant if first is Vector2 else AABB(first, Vector3.ZERO)
	)
	for point: Variant in points:
		whole = whole.expand(point)
	return whole
