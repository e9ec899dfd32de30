extends "finder.gd"
# Finds agents and entities by the groups that the project has put them in.

const _Body = preload("body.gd")
const _Bounds = preload("bounds.gd")
const _SpaceGuess = preload("space_guess.gd")

var _agent_ids := []
var _nodes: Dictionary[String, WeakRef] = {}
var _visit := -1
var _had_agent := false
# The first agent's body, as it was first measured at its current size.
var _size := Vector3.ZERO


func reset() -> void:
	_size = Vector3.ZERO


func update(_time: float) -> void:
	_follow_scene()


func is_ready() -> bool:
	return not (_game.agent_ids.is_empty() and _by_id([_Game.AGENTS]).is_empty())


func agent_ids() -> Array:
	_agent_ids = _by_id([_Game.AGENTS]).keys() if _game.agent_ids.is_empty() else _game.agent_ids
	return _agent_ids


# Looks the node up again by id if needed, since a game may replace it, as on a change of level.
func agent(id: String) -> Node:
	_follow_scene()
	var node: Node = _nodes[id].get_ref() if _nodes.has(id) else null
	if node != null and node.is_inside_tree():
		return node
	var nodes := _by_id([_Game.AGENTS]) if _scenes.is_settled() else {}
	# Godot renames a new node if another of that name is still in the tree.
	node = nodes.values()[0] if _agent_ids.size() == 1 and nodes.size() == 1 else nodes.get(id)
	if node != null:
		_nodes[id] = weakref(node)
		space.kind = _SpaceGuess.of(node)[0]
	return node


func is_dead(seconds: float) -> bool:
	return seconds >= _game.spawn_seconds


# Agents are included, so that they see each other.
func entities() -> Array[_Entity]:
	var groups := [_Game.AGENTS, _Game.ENTITIES]
	for role in _Game.ROLES:
		groups.append("iv4xr_" + role)
	var found: Array[_Entity] = []
	for node: Node in _by_id(groups).values():
		found.append(_Entity.new(_game, space, node))
	return found


func body() -> Dictionary:
	var node := agent(_agent_ids[0])
	if node == null:
		return {}
	var size := _Bounds.new(node).box(space).size
	if size == Vector3.ZERO:
		_game.fail("the agent '%s' needs a collision shape" % _agent_ids[0])
	# A rotated body has a wider bounding box, which the runner would mistake for a different body.
	if absf(size.y - _size.y) > 0.01 * _size.y or _size == Vector3.ZERO:
		_size = size
	var found := _Body.describe(_size, space, sight(), reach(), speed())
	return found.merged(_Body.precision_of(node)) if _game.pointer else found


# A scene that has had no agent is a menu if it has a button, and otherwise a loading screen.
func inferred_phase() -> String:
	if not _scenes.is_settled():
		return "loading"
	_follow_scene()
	if _had_agent:
		return "menu" if _Scenes.tree().paused and (_game.controls or _game.pointer) else "playing"
	var buttons := _Scenes.current().find_children("*", "BaseButton", true, false)
	var shows := func(button: BaseButton) -> bool: return button.is_visible_in_tree()
	return "menu" if buttons.any(shows) else "loading"


func _follow_scene() -> void:
	if _visit != _scenes.visit:
		_visit = _scenes.visit
		_nodes = {}
		_had_agent = false
		ids.restart()
	_had_agent = _had_agent or _Scenes.tree().get_node_count_in_group(_Game.AGENTS) > 0


func _by_id(groups: Array) -> Dictionary:
	var found := {}
	for group: String in groups:
		for node in _Scenes.tree().get_nodes_in_group(group):
			if not _Shapes.has_place(node):
				var flaw := "%s is in the group %s, but is no 2D or 3D node"
				_game.fail(flaw % [node.get_path(), group])
			elif not node.is_queued_for_deletion():
				var id := _game.id_of(node)
				if found.get(id, node) != node:
					_game.fail("two nodes have the id '%s'; rename one, or override id_of" % id)
				found[id] = node
	return found
