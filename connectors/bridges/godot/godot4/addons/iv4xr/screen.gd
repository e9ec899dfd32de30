extends RefCounted
# Maps points of viewports and of the world to pixels of the window. It gives Vector2.INF for a
# point that the mouse cannot get to.


# The point is a Vector2 or a Vector3 of the world. The node, if any, tells the canvas.
static func pixel_of(point: Variant, viewport: Viewport, node: Node) -> Vector2:
	var seen := Vector2.INF
	if point is Vector2:
		var is_placed := node is CanvasItem
		seen = (node.get_canvas_transform() if is_placed else viewport.canvas_transform) * point
	else:
		var camera := viewport.get_camera_3d()
		if camera != null and not camera.is_position_behind(point):
			seen = camera.unproject_position(point)
	return to_window(viewport, seen) if viewport.get_visible_rect().has_point(seen) else Vector2.INF


static func to_window(viewport: Viewport, point: Vector2) -> Vector2:
	if viewport.get_parent() == null:
		return viewport.get_final_transform() * point
	var outer := outer_of(viewport)
	return Vector2.INF if outer == null else to_window(outer, to_outer(viewport, point))


# The viewport that shows this one. It is null for the window, and for one that is only a texture.
static func outer_of(viewport: Viewport) -> Viewport:
	var parent := viewport.get_parent()
	if not viewport is Window:
		return parent.get_viewport() if parent is SubViewportContainer else null
	var outer := null if parent == null else parent.get_viewport()
	while outer != null and not outer.gui_embed_subwindows and outer.get_parent() != null:
		outer = outer.get_parent().get_viewport()
	return outer


static func to_outer(viewport: Viewport, point: Vector2) -> Vector2:
	var pixel := viewport.get_final_transform() * point
	if viewport is Window:
		return Vector2(viewport.position) + pixel
	var container: SubViewportContainer = viewport.get_parent()
	var shrink := container.stretch_shrink if container.stretch else 1
	return container.get_global_transform_with_canvas() * (pixel * shrink)


# Where the control is in its viewport.
static func rect_of(control: Control) -> Rect2:
	return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)
