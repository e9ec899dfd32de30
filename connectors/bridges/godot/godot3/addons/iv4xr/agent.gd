extends Reference
# One character that tests play: it obeys commands, and tells what it perceives.

const Cells = preload("cells.gd")
const Eyes = preload("eyes.gd")
const Game = preload("game.gd")
const Probe = preload("probe.gd")
const Shapes = preload("shapes.gd")
const Stage = preload("stage.gd")
const Values = preload("values.gd")
const Walk = preload("walk.gd")

var size: Vector3

var _id: String
var _game: Game
var _stage: Stage
var _walk: Walk
var _cells: Cells
var _node: WeakRef
var _to_feet: Vector3
# As last reported, for when the game has freed the node.
var _last := {}
# The box in which each entity was last seen, until it is seen to be gone.
var _seen := {}


func _init(game: Game, stage: Stage, node: Spatial) -> void:
	var box := Shapes.box_of(node)
	size = box.size
	_id = game.id_of(node)
	_game = game
	_stage = stage
	var mask: int = node.get("collision_mask") if node is PhysicsBody else game.sight_mask
	_walk = Walk.new(game, mask)
	_node = weakref(node)
	_last = {"position": Values.point(Shapes.foot_of(box))}
	if game.navigation == "cells":
		_cells = Cells.new(game, stage, Probe.new(game, size, mask))


func obey(command: Dictionary) -> Dictionary:
	var node := _find()
	if node == null:
		return _game.refused("the agent is gone")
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
	var node := _find() if _walk.is_under_way() else null
	if node != null:
		_walk.tick(node, node.global_transform.origin + _to_feet, size)


func view(time: float, all_cells: bool) -> Dictionary:
	var node := _find()
	var result := {"alive": false, "entities": []}
	if node != null:
		var eyes := Eyes.new(_game, _stage.space(), node)
		_last.position = Values.point(eyes.feet)
		_last["properties"] = Values.plain(_game.properties_of(node))
		result = _surroundings(eyes)
		result["alive"] = _game.is_alive(node)
		if _cells != null and not Values.is_lost(eyes.feet.length()):
			result["cells"] = _cells.look(eyes, time, all_cells)
	for key in _last:
		result[key] = _last[key]
	return result


# By its id if need be, since a game may replace the node, as in a change of level.
func _find() -> Spatial:
	var node = _node.get_ref()
	if node == null or not node.is_inside_tree():
		node = _stage.agents().get(_id)
		if node != null:
			_node = weakref(node)
	return node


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


func _surroundings(eyes: Eyes) -> Dictionary:
	var present := {}
	var entities := []
	var nodes := _stage.entities()
	for id in nodes:
		if id != _id and nodes[id].is_visible_in_tree():
			present[id] = true
			var box := Shapes.box_of(nodes[id])
			if eyes.sees(box):
				_seen[id] = box
				entities.append(_entity(id, nodes[id], box))
	var gone := []
	for id in _seen.keys():
		if not present.has(id) and eyes.sees(_seen[id]):
			gone.append(id)
			_seen.erase(id)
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
