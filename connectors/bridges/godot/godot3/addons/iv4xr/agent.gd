extends Reference
# One character under test. It carries out commands, and reports what it perceives.

const Cells = preload("cells.gd")
const Eyes = preload("eyes.gd")
const Game = preload("game.gd")
const Probe = preload("probe.gd")
const Scenes = preload("scenes.gd")
const Shapes = preload("shapes.gd")
const Stage = preload("stage.gd")
const Values = preload("values.gd")
const Walk = preload("walk.gd")

# Zero until the agent has had a body.
var size := Vector3.ZERO

var _id: String
var _game: Game
var _stage: Stage
var _scenes: Scenes
var _is_alone: bool
var _walk: Walk
var _cells: Cells
var _node: WeakRef = weakref(null)
var _visit := -1
var _to_feet: Vector3
# The last reported values, for when the game has freed the node.
var _last := {}
var _missing_since := INF
# Each entity's last seen bounds, by scene. They are kept until the entity is seen to be gone.
var _seen := {}


func _init(game: Game, stage: Stage, scenes: Scenes, id: String, is_alone: bool) -> void:
	_id = id
	_game = game
	_stage = stage
	_scenes = scenes
	_is_alone = is_alone
	has_body()


func has_body() -> bool:
	return _find() != null


func obey(command: Dictionary) -> Dictionary:
	var node := _find()
	if node == null:
		if command["do"] == "act" and _scenes.phase() in ["menu", "won", "lost"]:
			return _act(null, command)
		return _game.done() if command["do"] == "idle" else _game.refused("the agent has no body")
	if command["do"] == "move":
		_to_feet = Shapes.foot_of(Shapes.box_of(node)) - node.global_transform.origin
		_walk.start(Values.vector(command.to))
		return _game.done()
	_walk.stop(node)
	if command["do"] == "idle":
		return _game.done()
	if _cells != null:
		_cells.doubt()
	return _use(node, command.entity) if command["do"] == "use" else _act(node, command)


func tick() -> void:
	var node := _find() if _walk != null and _walk.is_under_way() else null
	if node != null and _walk.is_under_way():
		_walk.tick(node, node.global_transform.origin + _to_feet, size)


# Returns an empty view while the agent has no body.
func view(time: float, all_cells: bool) -> Dictionary:
	var node := _find()
	if node == null:
		_missing_since = min(_missing_since, time) if _scenes.phase() == "playing" else INF
		if time - _missing_since < _game.spawn_seconds or _last.empty():
			return {}
		return _with_last({"alive": false, "entities": []})
	_missing_since = INF
	var eyes := Eyes.new(_game, _stage.space(), node)
	_last.position = Values.point(eyes.feet)
	_last["properties"] = Values.plain(_game.properties_of(node))
	var result := _surroundings(eyes, node)
	result["alive"] = _game.is_alive(node)
	if _cells != null and not Values.is_lost(eyes.feet.length()):
		result["cells"] = _cells.look(eyes, time, all_cells)
	return _with_last(result)


func _with_last(result: Dictionary) -> Dictionary:
	for key in _last:
		result[key] = _last[key]
	return result


# Looks the node up again by id if needed, since a game may replace it, as on a change of level.
func _find() -> Spatial:
	var node = _node.get_ref()
	if node != null and node.is_inside_tree() and _visit == _scenes.visit:
		return node
	if _walk != null and _walk.is_under_way():
		# A new body must not walk on to the old body's target.
		if node != null and node.is_inside_tree():
			_walk.stop(node)
		_walk.forget()
		_stage.release(_game.keys.values())
	var nodes := _stage.agents() if _scenes.is_settled() else {}
	# Godot renames a new node if another of that name is still in the tree.
	node = nodes.values()[0] if _is_alone and nodes.size() == 1 else nodes.get(_id)
	if node != null:
		_adopt(node)
	return node


func _adopt(node: Spatial) -> void:
	var box := Shapes.box_of(node)
	var mask: int = node.get("collision_mask") if node is PhysicsBody else _game.sight_mask
	size = box.size
	_node = weakref(node)
	_visit = _scenes.visit
	_walk = Walk.new(_game, mask)
	_last = {"position": Values.point(Shapes.foot_of(box))}
	if _game.navigation == "cells":
		_cells = Cells.new(_game, _stage, Probe.new(_game, size, mask))


func _use(node: Spatial, id: String) -> Dictionary:
	var entity: Spatial = _stage.entities().get(id)
	if entity == null or not entity.is_visible_in_tree():
		return _game.refused("there is no '%s'" % id)
	if not "usable" in _game.roles_of(entity):
		return _game.refused("'%s' is not usable" % id)
	var eyes := Eyes.new(_game, _stage.space(), node)
	var box := Shapes.box_of(entity)
	if not (eyes.reaches(box) and eyes.sees(box)):
		return _game.refused("'%s' is out of reach" % id)
	return _game.use(node, entity)


func _act(node: Spatial, command: Dictionary) -> Dictionary:
	for action in _game.actions:
		if action.name == command.name:
			var arguments := Values.arguments(action.get("parameters", []), command["with"])
			return _game.act(node, action.name, arguments)
	_game.fail("there is no action '%s'" % command.name)
	return {}


func _surroundings(eyes: Eyes, own: Spatial) -> Dictionary:
	if not _seen.has(_scenes.name):
		_seen[_scenes.name] = {}
	var seen: Dictionary = _seen[_scenes.name]
	var present := {}
	var entities := []
	var nodes := _stage.entities()
	for id in nodes:
		if nodes[id] != own and id != _id and nodes[id].is_visible_in_tree():
			present[id] = true
			var box := Shapes.box_of(nodes[id])
			if eyes.sees(box):
				seen[id] = box
				entities.append(_entity(id, nodes[id], box))
	var gone := []
	for id in seen.keys():
		if not present.has(id) and eyes.sees(seen[id]):
			gone.append(id)
			seen.erase(id)
	return {"entities": entities, "gone": gone}


func _entity(id: String, node: Spatial, box: AABB) -> Dictionary:
	var roles := _game.roles_of(node)
	if node.is_in_group(Game.AGENTS) and not "mobile" in roles:
		roles.append("mobile")
	return {
		"id": id,
		"type": _game.type_of(node),
		"position": Values.point(Shapes.foot_of(box)),
		"size": Values.point(Vector3.ZERO if Values.is_lost(box.size.length()) else box.size),
		"roles": roles,
		"properties": Values.plain(_game.properties_of(node)),
	}
