extends RefCounted
# Finds the cells around an agent in a top-down game, by physics queries.

const _Eyes = preload("eyes.gd")
const _Finder = preload("finder.gd")
const _Shapes = preload("shapes.gd")

# In cells, to each side.
const RANGE := 24
const NEAR := 4
# Near cells are probed again after this many game seconds, since tiles may change.
const SHELF_LIFE := 1.0

var _finder: _Finder
var _world: World2D
var _size: float
var _query := PhysicsShapeQueryParameters2D.new()
var _is_open: Dictionary[Vector2i, bool] = {}
var _last_cell := Vector2i.MAX
var _probed_at := -INF


func _init(finder: _Finder, agent: Node2D, size: float, mask: int) -> void:
	_finder = finder
	_world = agent.get_world_2d()
	_size = size
	var square := RectangleShape2D.new()
	square.size = Vector2.ONE * size * 0.98
	_query.shape = square
	_query.collision_mask = mask


func doubt() -> void:
	_probed_at = -INF


# Returns all the cells in range, or only those that are new or changed.
func look(eyes: _Eyes, time: float, all: bool) -> Dictionary:
	var here := Vector2i((Vector2(eyes.feet.x, eyes.feet.z) / _size).floor())
	var is_stale := time - _probed_at >= SHELF_LIFE
	if here == _last_cell and not (all or is_stale):
		return {}
	_last_cell = here
	_probed_at = time if is_stale else _probed_at
	_query.exclude = _ignored()
	var lists := {"open": [], "blocked": []}
	for y in range(here.y - RANGE, here.y + RANGE + 1):
		for x in range(here.x - RANGE, here.x + RANGE + 1):
			var cell := Vector2i(x, y)
			var before: Variant = _is_open.get(cell)
			if before == null or (is_stale and here.distance_to(cell) <= NEAR):
				_is_open[cell] = _probe(cell)
			if all or before == null or before != _is_open[cell]:
				lists["open" if _is_open[cell] else "blocked"].append([x, 0, y])
	return lists


# The runner learns of solid entities as obstacles that may go away.
func _ignored() -> Array[RID]:
	var bodies := _finder.entity_bodies()
	for id: String in _finder.agent_ids():
		if _finder.agent(id) != null:
			bodies.append_array(_Shapes.body_ids_of(_finder.agent(id)))
	return bodies


func _probe(cell: Vector2i) -> bool:
	_query.transform = Transform2D(0, (Vector2(cell) + Vector2.ONE / 2) * _size)
	return _world.direct_space_state.intersect_shape(_query, 1).is_empty()
