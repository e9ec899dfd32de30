extends RefCounted
# Classifies a cell as open, air or blocked for an agent's body, by physics queries.

enum Kind { OPEN, AIR, BLOCKED }

const _Game = preload("game.gd")

const SIDES: Array[Vector3] = [Vector3.RIGHT, Vector3.BACK, Vector3.LEFT, Vector3.FORWARD]
# The minimum y of a floor's normal, which allows a slope of just over 45 degrees.
const LEVEL_ENOUGH := 0.7
# In cells. A floor that lies exactly between two cells belongs to the upper one.
const SHIFT := Vector3(0, 0.01, 0)

var _game: _Game
var _query := PhysicsShapeQueryParameters3D.new()
# One box is as wide as the body, and the other as wide as the cell.
var _body: BoxShape3D
var _whole: BoxShape3D
var _radius: float
var _margin: float
var _middle: float
var _height: float
var _ray := PhysicsRayQueryParameters3D.new()
var _known := {}
var _stands := {}


func _init(game: _Game, body: Vector3, mask: int) -> void:
	_game = game
	_height = body.y
	_radius = max(body.x, body.z) / 2
	_margin = max(0, 0.48 * game.cell_size - _radius)
	# The boxes start above the feet, so that they do not touch a slope.
	var lift: float = min(game.cell_size, body.y) / 2
	_body = _box(_radius, body.y - lift)
	_whole = _box(_radius + _margin, body.y - lift)
	_middle = (body.y + lift) / 2
	_query.collision_mask = mask
	_ray.collision_mask = mask


# Entities are excluded, since the runner learns of them as obstacles that may go away.
func refresh(entity_bodies: Array[RID]) -> void:
	_query.exclude = entity_bodies
	_ray.exclude = entity_bodies
	_known = {}
	_stands = {}


# Returns where the feet would be in a cell that has already been classified.
func stand(cell: Vector3) -> Vector3:
	return _stands[cell]


# Whether a jump from this open cell rises above the space that the body needs in it.
func may_have_overhang(cell: Vector3) -> bool:
	var reach: float = _game.cell_origin.y + (cell.y + _game.climb + 0.5) * _game.cell_size
	return _stands[cell].y + _height < reach


func cell_at(feet: Vector3) -> Vector3:
	# Adding zero turns -0 into 0, which a dictionary could tell apart.
	return ((feet - _game.cell_origin) / _game.cell_size + SHIFT).round() + Vector3.ZERO


func kind(space: PhysicsDirectSpaceState3D, cell: Vector3) -> int:
	if not _known.has(cell):
		_known[cell] = _measure(space, cell)
	return _known[cell]


func _measure(space: PhysicsDirectSpaceState3D, cell: Vector3) -> int:
	var feet: Vector3 = _game.cell_origin + cell * _game.cell_size
	var ground := _ground(space, feet)
	if ground.is_empty():
		ground = _lip(space, feet)
	if not ground.is_empty():
		feet.y = ground.position.y
	_stands[cell] = feet
	if not _has_room(space, feet):
		return Kind.BLOCKED
	if ground.is_empty():
		return Kind.AIR
	return Kind.OPEN if ground.normal.y >= LEVEL_ENOUGH else Kind.BLOCKED


# Finds the top surface within the height of a cell.
func _ground(space: PhysicsDirectSpaceState3D, centre: Vector3) -> Dictionary:
	var top: Vector3 = centre + (Vector3.UP / 2 - SHIFT) * _game.cell_size
	var bottom: Vector3 = top + Vector3.DOWN * _game.cell_size
	return _cast(space, top, bottom)


# Finds a ledge that reaches under the body but not to the cell's centre. The body cannot pass it
# going up or down, so it counts as ground, except over a pit, where a slip would be fatal.
func _lip(space: PhysicsDirectSpaceState3D, centre: Vector3) -> Dictionary:
	var depth := maxi(_game.climb, _game.drop)
	for side in SIDES:
		var ground := _ground(space, centre + side * _radius)
		if not ground.is_empty() and ground.normal.y >= LEVEL_ENOUGH:
			# On a slope, the ground at the centre is only slightly above or below this point.
			var slope := 1.1 * _radius
			var top := Vector3(centre.x, ground.position.y + slope, centre.z)
			var bottom: Vector3 = centre + Vector3.DOWN * (depth + 0.5) * _game.cell_size
			var below := _cast(space, top, bottom)
			if not below.is_empty() and ground.position.y - below.position.y > slope:
				return ground
	return {}


# A thin wall beside the body blocks the cell, or a route to the next cell would cross the wall. A
# ledge or a thick wall does not, since it blocks the next cell itself.
func _has_room(space: PhysicsDirectSpaceState3D, feet: Vector3) -> bool:
	if not _touches(space, _whole, feet):
		return true
	if _touches(space, _body, feet):
		return false
	for side in SIDES:
		if _touches(space, _body, feet + side * _margin):
			if not _touches(space, _body, feet + side * _game.cell_size):
				return false
	return true


func _touches(space: PhysicsDirectSpaceState3D, shape: BoxShape3D, feet: Vector3) -> bool:
	_query.shape = shape
	_query.transform = Transform3D(Basis(), feet + Vector3.UP * _middle)
	return not space.intersect_shape(_query, 1).is_empty()


func _cast(space: PhysicsDirectSpaceState3D, from: Vector3, to: Vector3) -> Dictionary:
	_ray.from = from
	_ray.to = to
	return space.intersect_ray(_ray)


static func _box(radius: float, height: float) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = Vector3(2 * radius, height, 2 * radius)
	shape.margin = 0.001
	return shape
