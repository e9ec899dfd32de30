extends Reference
# Measures nodes by their collision shapes.

const Compat = preload("compat.gd")


# Returns world-space bounds. Without a collision shape it uses the meshes, or else a point. Parts
# that do not move with the node, such as a top-level line that draws its path, count only if they
# are shapes and the node has nothing else.
static func box_of(node: Spatial) -> AABB:
	var boxes := _shape_boxes(_parts(node, "CollisionShape", true))
	if boxes.empty():
		for part in _parts(node, "MeshInstance", true):
			if part.get_aabb().size != Vector3.ZERO:
				boxes.append(part.global_transform.xform(part.get_aabb()))
	if boxes.empty():
		boxes = _shape_boxes(_parts(node, "CollisionShape", false))
	if boxes.empty():
		return AABB(node.global_transform.origin, Vector3.ZERO)
	var whole: AABB = boxes[0]
	for box in boxes:
		whole = whole.merge(box)
	return whole


static func foot_of(box: AABB) -> Vector3:
	return box.position + Vector3(box.size.x / 2, 0, box.size.z / 2)


static func is_solid(node: Spatial) -> bool:
	for body in _bodies_of(node):
		for shape_owner in body.get_shape_owners():
			if body.collision_layer != 0 and not body.is_shape_owner_disabled(shape_owner):
				return true
	return false


static func body_ids_of(node: Node) -> Array:
	var ids := []
	for body in _bodies_of(node):
		ids.append(body.get_rid())
	return ids


static func _bodies_of(node: Node) -> Array:
	var bodies := [node] if node is PhysicsBody else []
	for child in node.get_children():
		bodies += _bodies_of(child)
	return bodies


# An area inside a body is a sensor, such as a door's trigger, and does not count toward its size.
static func _parts(node: Node, kind: String, attached_only: bool) -> Array:
	var parts := [node] if node.is_class(kind) else []
	for child in node.get_children():
		var attached: bool = child is Spatial and not child.is_set_as_toplevel()
		if (attached or not attached_only) and not (node is PhysicsBody and child is Area):
			parts += _parts(child, kind, attached_only)
	return parts


static func _shape_boxes(parts: Array) -> Array:
	var boxes := []
	for part in parts:
		if part.shape != null:
			boxes.append(part.global_transform.xform(_bounds(part.shape)))
	return boxes


static func _bounds(shape) -> AABB:
	var half := Vector3.ZERO
	if shape is BoxShape:
		half = Compat.half_of_box(shape)
	elif shape is SphereShape:
		half = Vector3.ONE * shape.radius
	elif shape is CapsuleShape:
		half = Compat.half_of_capsule(shape)
	elif shape is CylinderShape:
		half = Vector3(shape.radius, shape.height / 2, shape.radius)
	elif shape is ConvexPolygonShape:
		return _around(shape.points)
	elif shape is ConcavePolygonShape:
		return _around(shape.get_faces())
	return AABB(-half, 2 * half)


static func _around(points: PoolVector3Array) -> AABB:
	var box := AABB() if points.size() == 0 else AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	return box
