extends Reference
# Steers one agent straight to a point, a frame at a time.

const Compat = preload("compat.gd")
const Game = preload("game.gd")
const Shapes = preload("shapes.gd")

var _game: Game
var _mask: int
var _aim := Vector3.INF
var _last_feet := Vector3.INF


func _init(game: Game, mask: int) -> void:
	_game = game
	_mask = mask


func start(aim: Vector3) -> void:
	_aim = aim


func stop(agent: Spatial) -> void:
	if is_under_way():
		_game.steer(agent, Vector3.ZERO, false)
	forget()


# Call this when there is no body left to stop.
func forget() -> void:
	_aim = Vector3.INF
	_last_feet = Vector3.INF


func is_under_way() -> bool:
	return _aim != Vector3.INF


func tick(agent: Spatial, feet: Vector3, body: Vector3) -> void:
	var delta := 1.0 / Engine.iterations_per_second
	var velocity := Vector3.ZERO if _last_feet == Vector3.INF else (feet - _last_feet) / delta
	_last_feet = feet
	# Measure from where the agent would coast to, so that it brakes in time.
	var left := _aim - feet - velocity * _game.glide
	left.y = 0
	var direction: Vector3 = left / max(left.length(), _game.speed * delta)
	var rise := _ledge_ahead(agent, feet, body)
	# Under a high overhang the jump starts straight up, or the head would hit the ledge.
	_game.steer(agent, Vector3.ZERO if rise > body.y / 2 else direction, rise >= 0)


# Returns an overhanging ledge's height above the feet, 0 for a solid step, or -1 for no ledge.
func _ledge_ahead(agent: Spatial, feet: Vector3, body: Vector3) -> float:
	var ahead := _aim - feet
	if ahead.y < body.y / 4:
		return -1.0
	ahead.y = 0
	var shin := feet + Vector3.UP * body.y / 10
	var end: Vector3 = shin + ahead.normalized() * (body.x + _game.speed / 10)
	var space := agent.get_world().direct_space_state
	var own := Shapes.body_ids_of(agent)
	var face := Compat.ray(space, shin, end, own, _mask)
	if not face.empty():
		return 0.0 if face.normal.y < 0.5 else -1.0
	var above := Vector3(end.x, _aim.y + _game.cell_size / 2, end.z)
	var top := Compat.ray(space, above, end, own, _mask)
	return -1.0 if top.empty() else top.position.y - feet.y
