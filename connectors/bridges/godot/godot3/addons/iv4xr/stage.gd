extends Reference
# The scene under test, and its nodes that are agents or entities.

const Compat = preload("compat.gd")
const Game = preload("game.gd")
const Shapes = preload("shapes.gd")

var _game: Game
var _first_scene := ""


func _init(game: Game) -> void:
	_game = game


# This avoids change_scene, which lets the old scene draw random numbers for one more frame.
func reload(seed_value: int, options: Dictionary) -> void:
	var tree := _game.get_tree()
	var old := tree.current_scene
	if old != null:
		if _first_scene == "":
			_first_scene = old.filename
		tree.root.remove_child(old)
		old.free()
	tree.paused = false
	Engine.time_scale = 1.0
	release(InputMap.get_actions())
	seed(seed_value)
	var chosen := _game.reset(seed_value, options)
	var path := _first_scene if chosen == "" else chosen
	var packed := load(path) as PackedScene
	if packed == null:
		_game.fail("cannot load the scene '%s'" % path)
		return
	var scene := packed.instance()
	_game.prepare(scene, options)
	Compat.enter(tree, scene)


func release(actions: Array) -> void:
	for action in actions:
		if InputMap.has_action(action) and Input.is_action_pressed(action):
			Input.action_release(action)


func agents() -> Dictionary:
	return _by_id([Game.AGENTS])


# Agents are included, so that they see each other.
func entities() -> Dictionary:
	var groups := [Game.AGENTS, Game.ENTITIES]
	for role in Game.ROLES:
		groups.append("iv4xr_" + role)
	return _by_id(groups)


func space() -> PhysicsDirectSpaceState:
	return _game.get_viewport().find_world().direct_space_state


func entity_bodies() -> Array:
	var bodies := []
	for node in entities().values():
		bodies += Shapes.body_ids_of(node)
	return bodies


func _by_id(groups: Array) -> Dictionary:
	var found := {}
	for group in groups:
		for node in _game.get_tree().get_nodes_in_group(group):
			if not node is Spatial:
				_game.fail("%s is in the group %s, but is no 3D node" % [node.get_path(), group])
			elif not node.is_queued_for_deletion():
				var id := _game.id_of(node)
				if found.get(id, node) != node:
					_game.fail("two nodes have the id '%s'; rename one, or override id_of" % id)
				found[id] = node
	return found
