extends Reference
# Everything in the keep is a coloured box.


# Adds a collision shape and a mesh to a body or an area. The box stands `lift` above the node.
static func add_to(node: Spatial, size: Vector3, colour: Color, lift := 0.0) -> CollisionShape:
	var box := BoxShape.new()
	box.extents = size / 2
	var shape := CollisionShape.new()
	shape.shape = box
	shape.translation.y = lift + size.y / 2
	if OS.can_draw():
		shape.add_child(_looks(size, colour))
	node.add_child(shape)
	return shape


static func _looks(size: Vector3, colour: Color) -> MeshInstance:
	var paint := SpatialMaterial.new()
	paint.albedo_color = colour
	var cube := CubeMesh.new()
	cube.size = size
	cube.material = paint
	var looks := MeshInstance.new()
	looks.mesh = cube
	return looks
