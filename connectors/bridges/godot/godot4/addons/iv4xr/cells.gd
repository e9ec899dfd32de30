extends RefCounted
# Finds the cells that one agent sees, by a flood fill from its feet that stops at the edge of view.

const _Eyes = preload("eyes.gd")
const _Finder = preload("finder.gd")
const _Game = preload("game.gd")
const _Probe = preload("probe.gd")

const NAMES: Array[String] = ["open", "air", "blocked"]
# Probes are expensive, so their results are cached for this many game seconds.
const SHELF_LIFE := 1.0
# The height above a floor, in cells, at which the view must be clear.
const FLOOR_LEVEL := 0.05

var _game: _Game
var _finder: _Finder
var _probe: _Probe
var _sent := {}
var _probed_at := -INF
var _last_cell := Vector3.INF
var _entity_bodies: Array[RID] = []

var _eyes: _Eyes
var _found := {}
var _floor_shows := {}
var _queue: Array[Vector3] = []


func _init(game: _Game, finder: _Finder, probe: _Probe) -> void:
	_game = game
	_finder = finder
	_probe = probe


# Call this after a use or an action, which may have changed the ground or the view.
func doubt() -> void:
	_probed_at = -INF


# Returns all the cells in view, or only those that are new or changed.
func look(eyes: _Eyes, time: float, all: bool) -> Dictionary:
	var here := _probe.cell_at(eyes.feet)
	if time - _probed_at >= SHELF_LIFE:
		_entity_bodies = _finder.entity_bodies()
		_probe.refresh(_entity_bodies)
		_probed_at = time
	elif here == _last_cell and not all:
		return {}
	_last_cell = here
	_flood(eyes, here)
	var lists := {"open": [], "air": [], "blocked": []}
	for cell: Vector3 in _found:
		if all or _sent.get(cell, -1) != _found[cell]:
			_sent[cell] = _found[cell]
			lists[NAMES[_found[cell]]].append([int(cell.x), int(cell.y), int(cell.z)])
	return lists


func _flood(eyes: _Eyes, here: Vector3) -> void:
	_eyes = eyes
	_found = {}
	_floor_shows = {}
	_queue = []
	# The agent may be in mid-air, or half over an edge.
	_fall(here)
	_queue.append(here)
	while not _queue.is_empty():
		var cell: Vector3 = _queue.pop_back()
		for side in _Probe.SIDES:
			var beside: Vector3 = cell + side
			if _found.get(beside, -1) != _Probe.Kind.OPEN and (cell == here or _shows(beside)):
				_fall(beside)
			# A neighbouring cell may have a ledge above its floor.
			if _found.get(beside, -1) != _Probe.Kind.OPEN or _probe.may_have_overhang(beside):
				_rise(cell, beside)


# Records a cell and the air below it, down to a floor.
func _fall(from: Vector3) -> void:
	for depth in _game.drop + 1:
		if _note(from + Vector3.DOWN * depth) != _Probe.Kind.AIR:
			return


# A ledge is visible if the ground in front of it is.
func _rise(from: Vector3, beside: Vector3) -> void:
	for height in range(1, _game.climb + 1):
		var up: Vector3 = Vector3.UP * height
		if _note(from + up) == _Probe.Kind.BLOCKED:
			return
		_note(beside + up)


# Ground counts as seen only if its floor is, or the agent would never explore what lies on it.
func _shows(cell: Vector3) -> bool:
	if _probe.kind(_eyes.space, cell) == _Probe.Kind.OPEN:
		if not _floor_shows.has(cell):
			_floor_shows[cell] = _has_clear_view(cell, FLOOR_LEVEL * _game.cell_size)
		return _floor_shows[cell]
	return _found.has(cell) or _has_clear_view(cell, _eyes.eye.y - _eyes.feet.y)


# A wall is visible if the ground beside it is. The slack also reveals a closed door's cell.
func _has_clear_view(cell: Vector3, height: float) -> bool:
	if _probe.kind(_eyes.space, cell) == _Probe.Kind.BLOCKED:
		return true
	var point: Vector3 = _probe.stand(cell) + Vector3.UP * height
	return _eyes.sees_point(point, _entity_bodies, 0.7 * _game.cell_size)


# The fill stops at a ledge or a drop whose floor is hidden, which leaves a frontier there.
func _note(cell: Vector3) -> int:
	if not _found.has(cell):
		_found[cell] = _probe.kind(_eyes.space, cell)
		if _found[cell] == _Probe.Kind.OPEN and _shows(cell):
			_queue.append(cell)
	return _found[cell]
