extends RefCounted
# Exports the scene's navigation regions, 2D or 3D, as a single mesh.

const _Space = preload("space.gd")
const _Values = preload("values.gd")


static func find(root: Node) -> Array[Node]:
	return _regions(root).filter(_has_ground)


static func is_baking(root: Node) -> bool:
	return _regions(root).any(func(region: Node) -> bool: return region.is_baking())


# Returns nothing if there is no ground. In a side view, a region is not ground but air.
static func describe(root: Node, space: _Space) -> Dictionary:
	var mesh := {"vertices": [], "triangles": [], "inset": INF}
	if space.kind == _Space.SIDE:
		return {}
	for region in find(root):
		if (region is Node2D) == space.is_flat():
			_add(mesh, _source_of(region), region.global_transform, space)
	if space.is_flat():
		for layer: TileMapLayer in root.find_children("*", "TileMapLayer", true, false):
			_add_tiles(mesh, layer, space)
	if mesh.triangles.is_empty():
		return {}
	var links := _links(root, space)
	if not links.is_empty():
		mesh["links"] = links
	return mesh


static func _regions(root: Node) -> Array[Node]:
	var regions := root.find_children("*", "NavigationRegion3D", true, false)
	return regions + root.find_children("*", "NavigationRegion2D", true, false)


static func _has_ground(region: Node) -> bool:
	var source := _source_of(region)
	return region.enabled and source != null and source.get_polygon_count() > 0


static func _source_of(region: Node) -> Resource:
	return region.navigation_polygon if region is Node2D else region.navigation_mesh


static func _add(mesh: Dictionary, source: Resource, pose: Variant, space: _Space) -> void:
	var first: int = mesh.vertices.size()
	for vertex: Variant in source.get_vertices():
		mesh.vertices.append(_point(pose * vertex, space))
	for index: int in source.get_polygon_count():
		var corners: PackedInt32Array = source.get_polygon(index)
		for i in range(2, corners.size()):
			mesh.triangles.append([first + corners[0], first + corners[i - 1], first + corners[i]])
	mesh.inset = minf(mesh.inset, source.agent_radius)


static func _add_tiles(mesh: Dictionary, layer: TileMapLayer, space: _Space) -> void:
	var is_on := layer.enabled and layer.navigation_enabled and layer.tile_set != null
	if not is_on or layer.tile_set.get_navigation_layers_count() == 0:
		return
	for cell in layer.get_used_cells():
		var tile := layer.get_cell_tile_data(cell)
		var polygon := null if tile == null else _polygon_of(tile, layer, cell)
		if polygon != null:
			var pose := layer.global_transform.translated_local(layer.map_to_local(cell))
			_add(mesh, polygon, pose, space)
			mesh.inset = 0.0


static func _polygon_of(tile: TileData, layer: TileMapLayer, cell: Vector2i) -> NavigationPolygon:
	var flips_h := layer.is_cell_flipped_h(cell)
	var flips_v := layer.is_cell_flipped_v(cell)
	return tile.get_navigation_polygon(0, flips_h, flips_v, layer.is_cell_transposed(cell))


static func _links(root: Node, space: _Space) -> Array:
	var links := []
	var kind := "NavigationLink2D" if space.is_flat() else "NavigationLink3D"
	for link in root.find_children("*", kind, true, false):
		var start := _point(link.get_global_start_position(), space)
		var end := _point(link.get_global_end_position(), space)
		if link.enabled:
			links.append([start, end])
			if link.bidirectional:
				links.append([end, start])
	return links


static func _point(from: Variant, space: _Space) -> Array:
	return _Values.point(space.point(from) if from is Vector2 else from)
