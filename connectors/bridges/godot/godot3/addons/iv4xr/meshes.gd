extends Reference
# Exports the scene's navigation meshes as a single mesh.

const Values = preload("values.gd")


static func find(node: Node) -> Array:
	var found := []
	if node is NavigationMeshInstance and node.enabled and node.navmesh != null:
		if node.navmesh.get_polygon_count() > 0:
			found.append(node)
	for child in node.get_children():
		found += find(child)
	return found


static func describe(instances: Array) -> Dictionary:
	var vertices := []
	var triangles := []
	var inset := INF
	for instance in instances:
		var mesh: NavigationMesh = instance.navmesh
		var first := vertices.size()
		for vertex in mesh.get_vertices():
			vertices.append(Values.point(instance.global_transform.xform(vertex)))
		for index in mesh.get_polygon_count():
			var corners := mesh.get_polygon(index)
			for i in range(2, corners.size()):
				triangles.append([first + corners[0], first + corners[i - 1], first + corners[i]])
		inset = min(inset, mesh.get("agent/radius"))
	return {"vertices": vertices, "triangles": triangles, "inset": inset}
