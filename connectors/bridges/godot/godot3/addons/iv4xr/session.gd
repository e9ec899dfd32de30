extends Reference
# The protocol's methods. One that takes frames sets `frames_left`, and is completed by `finish`.

const Agent = preload("agent.gd")
const Errors = preload("errors.gd")
const Eyes = preload("eyes.gd")
const Game = preload("game.gd")
const Meshes = preload("meshes.gd")
const Scenes = preload("scenes.gd")
const Stage = preload("stage.gd")
const Values = preload("values.gd")

const VERSION := 1
const STEP := 0.1
const OUTCOMES := ["done", "refused", "unconfirmed"]

var frames_left := 0

var _game: Game
var _errors: Errors
var _stage: Stage
var _scenes: Scenes
var _agents := {}
# The first agent's body, as it was first measured at its current size.
var _size := Vector3.ZERO
var _outcomes := {}
var _frames := 0
var _earlier_errors := 0
var _was_reset := false
var _world := {}


func _init(game: Game, errors: Errors) -> void:
	_game = game
	_errors = errors
	_stage = Stage.new(game)
	_scenes = Scenes.new(game)


func begin(method: String, params: Dictionary) -> Dictionary:
	if _game.navigation == "":
		_game.navigation = "cells" if Meshes.find(_game.get_tree().root).empty() else "mesh"
	return call("_" + method, params)


# Called at the start of each physics frame, before any answer.
func begin_frame() -> void:
	_scenes.update(true)
	# A game may spawn its agents some time after its scene is ready.
	var may_wait: bool = _frames < _game.spawn_seconds * Engine.iterations_per_second
	if _was_reset and _agents.empty() and frames_left == 0 and may_wait and _game.failure == "":
		if not _scenes.is_settled() or (_stage.agents().empty() and _game.agent_ids.empty()):
			frames_left = 1


func tick() -> void:
	frames_left -= 1
	_frames += 1
	for agent in _agents.values():
		agent.tick()


func finish(method: String, params: Dictionary) -> Dictionary:
	if method == "step":
		return _replies(params)
	_frames = 0
	var ids: Array = _stage.agents().keys() if _game.agent_ids.empty() else _game.agent_ids
	for id in ids:
		_agents[id] = Agent.new(_game, _stage, _scenes, id, ids.size() == 1)
	return _describe(params) if method == "describe" else {}


func _replies(params: Dictionary) -> Dictionary:
	var result := _sight(params.commands.keys(), false)
	for id in params.commands:
		if not result.agents.has(id):
			result.agents[id] = {}
		for key in _outcomes[id]:
			result.agents[id][key] = _outcomes[id][key]
	return result


func _hello(_params: Dictionary) -> Dictionary:
	var title: String = ProjectSettings.get_setting("application/config/name")
	return {
		"version": VERSION,
		"game": "Godot" if title == "" else title,
		"capabilities": ["reset", "lock-step", _game.navigation],
		"step": float(_frames_in(STEP)) / Engine.iterations_per_second,
		"options": Values.plain(_game.options),
		"actions": Values.plain(_game.actions),
	}


func _reset(params: Dictionary) -> Dictionary:
	_was_reset = true
	_agents = {}
	_frames = 0
	_size = Vector3.ZERO
	_world = {}
	_earlier_errors = _errors.count()
	_stage.reload(int(params["seed"]), Values.arguments(_game.options, params.options))
	_scenes.update(false)
	frames_left = int(max(1, _game.settle_frames))
	return {}


func _describe(_params: Dictionary) -> Dictionary:
	if not _was_reset:
		# This is for tests that share a world. No frame has passed yet, so no state is lost.
		return _reset({"seed": 0, "options": {}})
	if _agents.empty():
		var advice := "if the game begins without one, set agent_ids"
		_game.fail("no node was in the group %s after the last reset; %s" % [Game.AGENTS, advice])
		return {}
	var first: Agent = _agents.values()[0]
	if not first.has_body():
		return {"agents": _agents.keys()}
	if first.size == Vector3.ZERO:
		_game.fail("the agent '%s' needs a collision shape" % _agents.keys()[0])
	# A rotated body has a wider bounding box, which the runner would mistake for a different body.
	if abs(first.size.y - _size.y) > 0.01 * _size.y:
		_size = first.size
	var body := {
		"radius": max(_size.x, _size.z) / 2,
		"height": _size.y,
		"eyeHeight": Eyes.EYE_LEVEL * _size.y,
		"sight": _game.sight,
		"reach": _game.reach,
		"speed": _game.speed,
	}
	return {"agents": _agents.keys(), "body": body, _game.navigation: _layout()}


func _layout() -> Dictionary:
	if _game.navigation == "mesh":
		var instances := Meshes.find(_game.get_tree().root)
		if instances.empty():
			# A later scene may have no ground, if nobody walks in it.
			if _frames == 0:
				_game.fail("the scene has no navigation mesh")
			return {"vertices": [], "triangles": []}
		return Meshes.describe(instances)
	return {
		"size": _game.cell_size,
		"origin": Values.point(_game.cell_origin),
		"diagonal": true,
		"climb": _game.climb,
		"drop": _game.drop,
		"changing": _game.changing,
	}


func _observe(params: Dictionary) -> Dictionary:
	return _sight(params.agents, true) if _knows(params.agents) else {}


func _step(params: Dictionary) -> Dictionary:
	if not _knows(params.commands.keys()):
		return {}
	for id in params.commands:
		var outcome = _agents[id].obey(params.commands[id])
		if not outcome is Dictionary or not outcome.get("outcome") in OUTCOMES:
			_game.fail("use and act must give done() or refused(why)")
			return {}
		_outcomes[id] = outcome
	frames_left = _frames_in(params.seconds)
	return {}


func _sight(ids: Array, all_cells: bool) -> Dictionary:
	var time := float(_frames) / Engine.iterations_per_second
	var views := {}
	for id in ids:
		var view: Dictionary = _agents[id].view(time, all_cells)
		if not view.empty():
			views[id] = view
	if _game.get_tree().current_scene != null:
		_world = Values.plain(_game.world())
	_world["errorsLogged"] = _errors.count() - _earlier_errors
	var phase := _scenes.phase()
	return {"time": time, "scene": _scenes.name, "phase": phase, "world": _world, "agents": views}


func _knows(ids: Array) -> bool:
	for id in ids:
		if not _agents.has(id):
			_game.fail("there is no agent '%s' since the last reset" % [id])
			return false
	return true


static func _frames_in(seconds: float) -> int:
	return int(max(1, round(seconds * Engine.iterations_per_second)))
