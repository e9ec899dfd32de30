extends Reference
# Godot 3.2 cannot bake a navigation mesh at run time, so this lays one square on each floor tile.

const CORNERS := [Vector2(-0.5, -0.5), Vector2(0.5, -0.5), Vector2(0.5, 0.5), Vector2(-0.5, 0.5)]


static func navigation(tiles: Array) -> Navigation:
	var mesh := NavigationMesh.new()
	var vertices := []
	for tile in tiles:
		mesh.add_polygon(PoolIntArray(range(vertices.size(), vertices.size() + CORNERS.size())))
		for corner in CORNERS:
			vertices.append(tile + Vector3(corner.x, 0, corner.y))
	mesh.set_vertices(PoolVector3Array(vertices))
	# The mesh reaches right up to the walls.
	mesh.set("agent/radius", 0.0)
	var instance := NavigationMeshInstance.new()
	instance.navmesh = mesh
	var root := Navigation.new()
	root.add_child(instance)
	return root
