extends RefCounted
# Chooses and describes the ground that agents plan their routes on.

const _Cells = preload("cells.gd")
const _Finder = preload("finder.gd")
const _FlatCells = preload("flat_cells.gd")
const _Game = preload("game.gd")
const _Meshes = preload("meshes.gd")
const _Probe = preload("probe.gd")
const _Scenes = preload("scenes.gd")
const _Space = preload("space.gd")
const _Values = preload("values.gd")

var _game: _Game
var _finder: _Finder


func _init(game: _Game, finder: _Finder, option: String) -> void:
	_game = game
	_finder = finder
	if option != "":
		game.navigation = option


# The capabilities for `hello`.
func kinds() -> Array:
	if _Game.is_injected():
		return ["mesh", "cells"]
	return [] if _kind() == "none" else [_kind()]


# The members of `describe`. It adds a line to the notes.
func describe(is_first_scene: bool, notes: Array[String]) -> Dictionary:
	if _kind() == "none":
		notes.append("layout: none, as 'navigation' says so")
		return {}
	if _kind() == "cells":
		return _describe_cells(notes)
	var mesh := _Meshes.describe(_Scenes.tree().root, _finder.space)
	if not mesh.is_empty():
		notes.append("layout: a mesh, from the scene's navigation regions")
		if _Game.is_injected() and not _game.overrides("steer"):
			# The game's own agents walk up to its edge, whatever their size.
			mesh.inset = maxf(mesh.inset, _finder.body().radius)
		return {"mesh": mesh}
	# A later scene may have no ground, if nobody walks in it.
	if _kind() == "mesh" and is_first_scene:
		_game.fail("the scene has no navigation mesh")
	notes.append("layout: none, as the scene has no navigation mesh to walk on")
	return {} if _Game.is_injected() else {"mesh": {"vertices": [], "triangles": []}}


# What finds the cells around this agent, or null if the layout has none.
func cells_for(agent: Node, size: Vector3, mask: int) -> RefCounted:
	if _kind() != "cells" or _finder.space.kind == _Space.SIDE:
		return null
	if agent is Node2D:
		return _FlatCells.new(_finder, agent, _flat_cell_size(), mask)
	return _Cells.new(_game, _finder, _Probe.new(_game, size, mask))


func _kind() -> String:
	if _game.navigation == "" and not _Game.is_injected():
		_game.navigation = "cells" if _Meshes.find(_Scenes.tree().root).is_empty() else "mesh"
	return _game.navigation


func _describe_cells(notes: Array[String]) -> Dictionary:
	if _finder.space.kind == _Space.SIDE:
		_game.fail("cells need a 3D or top-down game, and this one is seen from the side")
	notes.append("layout: cells, by probing the physics world around the player")
	var cells := {"size": _game.cell_size, "diagonal": true, "changing": _game.changing}
	if _finder.space.is_flat():
		cells.size = _flat_cell_size()
		cells["origin"] = [cells.size / 2, 0, cells.size / 2]
	else:
		cells["origin"] = _Values.point(_game.cell_origin)
		cells.merge({"climb": _game.climb, "drop": _game.drop})
	return {"cells": cells}


# The default of one unit would be a pixel.
func _flat_cell_size() -> float:
	if _game.cell_size != 1.0:
		return _game.cell_size
	return maxf(ceilf(2 * _finder.body().radius), ceilf(_finder.sight() / 128))
