extends Reference
# Line-of-sight tests from an agent's position, valid for one frame.

const Compat = preload("compat.gd")
const Game = preload("game.gd")
const Shapes = preload("shapes.gd")

const EYE_LEVEL := 0.9

var feet: Vector3
var eye: Vector3
var space: PhysicsDirectSpaceState

var _game: Game
var _own: Array


func _init(game: Game, state: PhysicsDirectSpaceState, agent: Spatial) -> void:
	var box := Shapes.box_of(agent)
	feet = Shapes.foot_of(box)
	eye = feet + Vector3.UP * EYE_LEVEL * box.size.y
	space = state
	_game = game
	_own = Shapes.body_ids_of(agent)


# Seeing its centre or its top is enough. A ray that ends inside its box has hit the entity itself.
func sees(box: AABB) -> bool:
	if distance(eye, box) > _game.sight:
		return false
	var foot := Shapes.foot_of(box)
	for share in [0.5, 0.95]:
		var aim: Vector3 = foot + Vector3.UP * max(share * box.size.y, 0.05)
		var hit := Compat.ray(space, eye, aim, _own, _game.sight_mask)
		if hit.empty() or box.grow(0.02).has_point(hit.position):
			return true
	return false


# Whether a ray reaches the point, or hits one of these bodies within `slack` of it.
func sees_point(point: Vector3, bodies: Array, slack: float) -> bool:
	if eye.distance_to(point) > _game.sight:
		return false
	var hit := Compat.ray(space, eye, point, _own, _game.sight_mask)
	return hit.empty() or (point.distance_to(hit.position) <= slack and hit.rid in bodies)


func reaches(box: AABB) -> bool:
	return min(distance(feet, box), distance(eye, box)) <= _game.reach


static func distance(point: Vector3, box: AABB) -> float:
	var nearest := point
	for axis in 3:
		nearest[axis] = clamp(point[axis], box.position[axis], box.end[axis])
	return point.distance_to(nearest)
