extends "tree_finder.gd"
# Finds the player and the entities of an unchanged game. It follows the tree by its signals, and
# looks at each node once, when it is added.

const _Body = preload("body.gd")
const _EntityRules = preload("entity_rules.gd")
const _Player = preload("player.gd")
const _SpaceGuess = preload("space_guess.gd")

# How long a game may be without any scene before that counts as a menu.
const LONGEST_LOADING := 1.0
const DOUBT_SECONDS := 1.0

var _rules: _EntityRules
var _player: _Player
var _tracked: Dictionary[Node, _Entity] = {}
# The tracked entities that share the player's world. It is made again after a change.
var _listed: Array[_Entity] = []
var _is_listed := false
var _doubted := 0
var _doubted_at := 0.0
var _sceneless_since := 0.0
var _time := 0.0
var _body := {}
var _measured := 0
var _space_reason := ""


func _init(game: _Game, scenes: _Scenes, options: _Options) -> void:
	super(game, scenes, options)
	_rules = _EntityRules.new(options)
	_player = _Player.new(options, not game.overrides("is_alive"))
	_Scenes.tree().node_added.connect(_on_added)


func reset() -> void:
	_player.reset()
	_doubted = 0
	_doubted_at = 0.0
	_body = {}
	_measured = 0


func update(time: float) -> void:
	_time = time
	var scene := _Scenes.current()
	if scene == null:
		return
	_sceneless_since = time
	_follow_scene(scene)
	var nodes := _take_added()
	_levels.consider(nodes, _player.candidates.is_candidate)
	_player.update(nodes, scene, _levels.current(), time)
	if not nodes.is_empty():
		_track(nodes)
	if _player.node != null and _player.node.get_instance_id() != _measured:
		_measure()
	elif _body.is_empty() and not nodes.is_empty():
		_guess_space(_SpaceGuess.without_player(_tracked.keys()))
	if _player.has_body():
		_player.note_life(_game.is_alive(_player.node))


func agent(_id: String) -> Node:
	return _player.node if _player.has_body() and _scenes.is_settled() else null


func is_dead(_seconds: float) -> bool:
	return _player.is_dead()


func take_death() -> bool:
	return _player.take_death()


func note_restart() -> void:
	_player.note_restart(_time)


func entities() -> Array[_Entity]:
	if not _is_listed:
		_list()
	# No signal tells of a resized shape or a new group, so each entity is measured again in turn.
	if not _listed.is_empty() and absf(_time - _doubted_at) >= DOUBT_SECONDS:
		_doubted_at = _time
		_doubted = (_doubted + 1) % _listed.size()
		_listed[_doubted].doubt()
	return _listed


func body() -> Dictionary:
	return _body


func sight() -> float:
	return _body.get("sight", 0.0)


func reach() -> float:
	return _body.get("reach", 0.0)


func speed() -> float:
	return _body.get("speed", 0.0)


func inferred_phase() -> String:
	if _Scenes.current() == null:
		return "loading" if _time - _sceneless_since < LONGEST_LOADING else "menu"
	if not _scenes.is_settled():
		return "loading"
	var is_present := _player.has_body() or _player.is_dead()
	return "playing" if is_present and not _Scenes.tree().paused else "menu"


func notes() -> Array[String]:
	var lines: Array[String] = [_player.note(), "space: %s, as %s" % [space.kind, _space_reason]]
	return lines + _roles.notes(entities())


func is_alive(_agent: Node) -> bool:
	return not _player.is_dead()


func id_of(node: Node) -> String:
	return _Ids.PLAYER if node == _player.node else ids.of(node)


func roles_of(node: Node) -> Array:
	return _roles.of(node, _player.node, _body)


func properties_of(node: Node) -> Dictionary:
	return _player.properties() if node == _player.node else _Variables.scalars_of(node)


func _on_added(node: Node) -> void:
	if node is Node2D or node is Node3D or node.scene_file_path != "":
		_added.append(node.get_instance_id())


# Parents come before their children, so a part finds the entity that it belongs to.
func _track(nodes: Array[Node]) -> void:
	var chosen: Array[Node] = []
	for node in nodes:
		var holder := _holder_of(node) if _Shapes.is_shape(node) else null
		if holder != null and _tracked.get(holder) != null:
			_tracked[holder].doubt()
		if _Shapes.has_place(node) and not _tracked.has(node) and _rules.may_matter(node):
			if _rules.is_entity(node, _holder_of(node), _player.node):
				_tracked[node] = null
				chosen.append(node)
	ids.assign(chosen)
	for node in chosen:
		_tracked[node] = _Entity.new(_game, space, node)
		node.tree_exiting.connect(_on_removed.bind(node), CONNECT_ONE_SHOT)
		_is_listed = false


func _holder_of(node: Node) -> Node:
	var above := node.get_parent()
	while above != null and above != _player.node and not _tracked.has(above):
		above = above.get_parent()
	return above


func _on_removed(node: Node) -> void:
	_tracked.erase(node)
	_is_listed = false


func _list() -> void:
	_listed = []
	_is_listed = true
	var taken := {}
	for entity: _Entity in _tracked.values():
		var is_here := (entity.node is Node2D) == space.is_flat() and entity.node != _player.node
		if is_here and _EntityRules.is_in_world(entity.node, _player.node):
			if taken.has(entity.id):
				_game.fail("two nodes have the id '%s'; id_of must tell them apart" % entity.id)
			taken[entity.id] = true
			entity.agent_radius = _body.get("radius", 0.0)
			_listed.append(entity)


func _measure() -> void:
	_measured = _player.node.get_instance_id()
	_guess_space(_SpaceGuess.of(_player.node))
	_body = _Body.estimate(_player.node, space)
	_body.merge(_Body.precision_of(_player.node))
	for key: String in ["sight", "reach", "speed"]:
		var given: float = _options.length(key) if _options.length(key) > 0 else _game.get(key)
		_body[key] = given if given > 0 else _body[key]
	_doubt_all()


func _guess_space(guess: PackedStringArray) -> void:
	var given := _options.text("space")
	var before := space.kind
	var applies := given != "" and (given == _Space.THREE_D) == (guess[0] == _Space.THREE_D)
	space.kind = given if applies else guess[0]
	_space_reason = "the option 'space' says so" if applies else guess[1]
	if given != "" and not applies and _player.node != null and _body.is_empty():
		var kind := _player.node.get_class()
		_game.fail("space is %s, but the player %s is a %s" % [given, _player.node.name, kind])
	if space.kind != before:
		_doubt_all()


func _doubt_all() -> void:
	_is_listed = false
	for entity: _Entity in _tracked.values():
		entity.doubt()
		entity.next_look = 0
