extends RefCounted
# Stands in for the renderer, which alone tells VisibleOnScreenNotifier and Enabler nodes that they
# are on the screen. Without it, enemies would never wake up and bullets would never be freed.

const _Scenes = preload("scenes.gd")

const MODES: Array[Node.ProcessMode] = [
	Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_ALWAYS, Node.PROCESS_MODE_WHEN_PAUSED
]

var _is_on_screen: Dictionary[Node, bool] = {}


func _init() -> void:
	_Scenes.tree().node_added.connect(_add)


func update() -> void:
	for node: Variant in _is_on_screen.keys():
		# A handler of an earlier one's signal may have removed it.
		if is_instance_valid(node) and _is_on_screen.has(node):
			var shows: bool = node.is_visible_in_tree() and _shows(node)
			if shows != _is_on_screen[node]:
				_is_on_screen[node] = shows
				_tell(node, shows)


func _add(node: Node) -> void:
	if node is VisibleOnScreenNotifier2D or node is VisibleOnScreenNotifier3D:
		_is_on_screen[node] = false
		node.tree_exiting.connect(_remove.bind(node), CONNECT_ONE_SHOT)


func _remove(node: Node) -> void:
	_is_on_screen.erase(node)


static func _shows(node: Node) -> bool:
	if node is VisibleOnScreenNotifier2D:
		var rect: Rect2 = node.get_global_transform_with_canvas() * node.rect
		return rect.intersects(node.get_viewport_rect(), true)
	var camera := node.get_viewport().get_camera_3d()
	if camera == null:
		return false
	var box: AABB = node.global_transform * node.aabb
	for plane in camera.get_frustum():
		if plane.is_point_over(box.get_support(-plane.normal)):
			return false
	return true


static func _tell(node: Node, shows: bool) -> void:
	if node is VisibleOnScreenEnabler2D or node is VisibleOnScreenEnabler3D:
		var target := node.get_node_or_null(node.enable_node_path)
		if target != null:
			target.process_mode = MODES[node.enable_mode] if shows else Node.PROCESS_MODE_DISABLED
	node.emit_signal("screen_entered" if shows else "screen_exited")
