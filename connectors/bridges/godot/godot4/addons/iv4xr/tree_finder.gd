@abstract
extends "finder.gd"
# What the finders for an unchanged game share. They follow the tree by its signals, and have one
# agent, the player.

const _Levels = preload("levels.gd")
const _Options = preload("options.gd")
const _Roles = preload("roles.gd")
const _World = preload("world.gd")

var _options: _Options
var _roles: _Roles
var _levels := _Levels.new()
var _world := _World.new()
var _added: Array[int] = []
var _scene := 0


func _init(game: _Game, scenes: _Scenes, options: _Options) -> void:
	super(game, scenes)
	_options = options
	_roles = _Roles.new(options)


func has_news() -> bool:
	return not _added.is_empty()


func is_ready() -> bool:
	return true


func agent_ids() -> Array:
	return [_Ids.PLAYER]


func world() -> Dictionary:
	return _world.values(_levels.current())


func scene_name_of(scene: Node) -> String:
	return super(scene if _levels.current() == null else _levels.current())


# Starts afresh if the scene is another than before.
func _follow_scene(scene: Node) -> void:
	if scene.get_instance_id() != _scene:
		_scene = scene.get_instance_id()
		ids.restart()
		_levels.forget()
		_world.enter(scene)


func _take_added() -> Array[Node]:
	var nodes: Array[Node] = []
	for instance in _added:
		var node: Node = instance_from_id(instance)
		if node != null and node.is_inside_tree():
			nodes.append(node)
	_added.clear()
	return nodes
