extends RefCounted
# Steers one agent straight to a point, a tick at a time.

const _Finder = preload("finder.gd")
const _Game = preload("game.gd")
const _Project = preload("project.gd")
const _Shapes = preload("shapes.gd")

# The seconds of pressing keys in vain, after which they are suspected.
const PATIENCE := 0.5

var _game: _Game
var _finder: _Finder
var _mask: int
var _aim := Vector3.INF
var _last_feet := Vector3.INF
var _to_feet: Vector3
var _size: Vector3
var _has_moved := false
var _seconds_in_vain := 0.0


func _init(game: _Game, finder: _Finder, mask: int) -> void:
	_game = game
	_finder = finder
	_mask = mask


func start(aim: Vector3, agent: Node, box: AABB) -> void:
	_aim = aim
	_size = box.size
	_to_feet = _finder.space.position_of(agent, box) - _finder.space.origin_of(agent)


# The agent is null if there is no body left to stop.
func stop(agent: Node) -> void:
	if is_under_way() and agent != null:
		_game.steer(agent, Vector3.ZERO, false)
	elif is_under_way():
		for action: String in _game.keys.values():
			if InputMap.has_action(action):
				Input.action_release(action)
	_aim = Vector3.INF
	_last_feet = Vector3.INF


func is_under_way() -> bool:
	return _aim != Vector3.INF


func tick(agent: Node, delta: float) -> void:
	var feet := _finder.space.origin_of(agent) + _to_feet
	var velocity := Vector3.ZERO if _last_feet == Vector3.INF else (feet - _last_feet) / delta
	_last_feet = feet
	# Measure from where the agent would coast to, so that it brakes in time.
	var left := _aim - feet - velocity * _game.glide
	left.y = 0
	var direction := left / maxf(left.length(), _finder.speed() * delta)
	var rise := _ledge_ahead(agent, feet) if agent is Node3D else -1.0
	# Under a high overhang the jump starts straight up, or the head would hit the ledge.
	_game.steer(agent, Vector3.ZERO if rise > _size.y / 2 else direction, rise >= 0)
	_has_moved = _has_moved or Vector2(velocity.x, velocity.z).length() > 0.01
	if not _has_moved and direction.length() > 0.5:
		_suspect_keys(delta)


func _suspect_keys(delta: float) -> void:
	_seconds_in_vain += delta
	if _seconds_in_vain > PATIENCE and not _game.overrides("steer"):
		if not _game.keys.values().filter(len).any(_Project.quotes):
			var advice := "set keys or override steer, or set pointer if it is played by clicks"
			var flaw := "the agent does not move, and no script reads the action '%s'; %s"
			_game.fail(flaw % [_game.keys.right, advice])


# Returns an overhanging ledge's height above the feet, 0 for a solid step, or -1 for no ledge.
func _ledge_ahead(agent: Node3D, feet: Vector3) -> float:
	var ahead := _aim - feet
	if ahead.y < _size.y / 4:
		return -1.0
	ahead.y = 0
	var shin := feet + Vector3.UP * _size.y / 10
	var end := shin + ahead.normalized() * (_size.x + _finder.speed() / 10)
	var space := agent.get_world_3d().direct_space_state
	var ray := PhysicsRayQueryParameters3D.create(shin, end, _mask, _Shapes.body_ids_of(agent))
	var face := space.intersect_ray(ray)
	if not face.is_empty():
		return 0.0 if face.normal.y < 0.5 else -1.0
	ray.from = Vector3(end.x, _aim.y + _game.cell_size / 2, end.z)
	var top := space.intersect_ray(ray)
	return -1.0 if top.is_empty() else top.position.y - feet.y
