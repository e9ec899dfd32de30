extends RefCounted
# Finds the level, in a game that loads levels into its main scene instead of changing the scene.

const _EntityRules = preload("entity_rules.gd")
const _Scenes = preload("scenes.gd")
const _Shapes = preload("shapes.gd")

var _levels: Array[Node] = []
# Scenes that were placed in the editor. They lose their owner if they are taken out for a while.
var _placed: Dictionary[int, bool] = {}
var _current: Node


func forget() -> void:
	_placed = {}


# A level is a scene that was added at run time, and holds terrain or a possible player.
func consider(nodes: Array[Node], may_be_player: Callable) -> void:
	for node in nodes:
		if node.scene_file_path == "" or node.get_parent() == _Scenes.tree().root:
			continue
		if node.owner != null:
			if node.owner == _Scenes.current():
				_placed[node.get_instance_id()] = true
		elif not _placed.has(node.get_instance_id()) and _is_level(node, may_be_player):
			_levels.append(node)
			node.tree_exiting.connect(_remove.bind(node), CONNECT_ONE_SHOT)
			_choose()


# It is null if there are several, as with the chunks of one world.
func current() -> Node:
	return _current


func _is_level(node: Node, may_be_player: Callable) -> bool:
	if _Shapes.collides(node) or node in _levels or may_be_player.call(node):
		return false
	if _levels.any(func(level: Node) -> bool: return level.is_ancestor_of(node)):
		return false
	var marks_a_level := func(part: Node) -> bool:
		return _EntityRules.is_terrain(part) or may_be_player.call(part)
	return not _Shapes.find(node, marks_a_level).all(_is_only_shown_by.bind(node))


# Whether the part is of a scene that was put into one of the node's viewports at run time. That
# scene is the level, and the node only a screen, which is the same for all levels.
static func _is_only_shown_by(part: Node, node: Node) -> bool:
	var above := part.get_parent()
	while node.is_ancestor_of(above):
		var is_loaded := above.owner == null and above.scene_file_path != ""
		if is_loaded and above.get_parent() is SubViewport:
			return true
		above = above.get_parent()
	return false


func _remove(node: Node) -> void:
	_levels.erase(node)
	_choose()


func _choose() -> void:
	_current = _levels[0] if _levels.size() == 1 else null
