extends Reference
# The protocol's methods. One that needs frames to pass sets `frames_left`, and ends in `finish`.

const Agent = preload("agent.gd")
const Errors = preload("errors.gd")
const Eyes = preload("eyes.gd")
const Game = preload("game.gd")
const Meshes = preload("meshes.gd")
const Stage = preload("stage.gd")
const Values = preload("values.gd")

const VERSION := 1
const STEP := 0.1
const OUTCOMES := ["done", "refused", "unconfirmed"]

var frames_left := 0

var _game: Game
var _errors: Errors
var _stage: Stage
var _agents := {}
var _outcomes := {}
var _frames := 0
var _earlier_errors := 0
var _was_reset := false


func _init(game: Game, errors: Errors) -> void:
	_game = game
	_errors = errors
	_stage = Stage.new(game)


func begin(method: String, params: Dictionary) -> Dictionary:
	if _game.navigation == "":
		_game.navigation = "cells" if Meshes.find(_game.get_tree().root).empty() else "mesh"
	return call("_" + method, params)


func tick() -> void:
	frames_left -= 1
	_frames += 1
	for agent in _agents.values():
		agent.tick()


func finish(method: String, params: Dictionary) -> Dictionary:
	if method == "step":
		return _replies(params)
	_frames = 0
	var nodes := _stage.agents()
	for id in nodes:
		_agents[id] = Agent.new(_game, _stage, nodes[id])
	return _describe(params) if method == "describe" else {}


func _replies(params: Dictionary) -> Dictionary:
	var result := _sight(params.commands.keys(), false)
	for id in result.agents:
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
	_earlier_errors = _errors.count()
	_stage.reload(int(params["seed"]), Values.arguments(_game.options, params.options))
	frames_left = int(max(1, _game.settle_frames))
	return {}


func _describe(_params: Dictionary) -> Dictionary:
	if not _was_reset:
		# For tests that share a world. No frame has passed yet, so nothing is lost.
		return _reset({"seed": 0, "options": {}})
	if _agents.empty():
		_game.fail("no node was in the group %s after the last reset" % Game.AGENTS)
		return {}
	var size: Vector3 = _agents.values()[0].size
	if size == Vector3.ZERO:
		_game.fail("the agent '%s' needs a collision shape" % _agents.keys()[0])
	var body := {
		"radius": max(size.x, size.z) / 2,
		"height": size.y,
		"eyeHeight": Eyes.EYE_LEVEL * size.y,
		"sight": _game.sight,
		"reach": _game.reach,
		"speed": _game.speed,
	}
	return {"agents": _agents.keys(), "body": body, _game.navigation: _layout()}


func _layout() -> Dictionary:
	if _game.navigation == "mesh":
		var instances := Meshes.find(_game.get_tree().root)
		if instances.empty():
			_game.fail("the scene has no navigation mesh")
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
		views[id] = _agents[id].view(time, all_cells)
	var world: Dictionary = Values.plain(_game.world())
	world["errorsLogged"] = _errors.count() - _earlier_errors
	return {"time": time, "world": world, "agents": views}


func _knows(ids: Array) -> bool:
	for id in ids:
		if not _agents.has(id):
			_game.fail("there is no agent '%s' since the last reset" % [id])
			return false
	return true


static func _frames_in(seconds: float) -> int:
	return int(max(1, round(seconds * Engine.iterations_per_second)))
