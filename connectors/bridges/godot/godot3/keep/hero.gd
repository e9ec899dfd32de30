extends KinematicBody
# The arrow keys walk, Space jumps, and E uses what is in reach.

const Block = preload("block.gd")

const SPEED := 4.0
const REACH := 1.2
const GRAVITY := 20.0
# Enough for a step of one metre, but not for the three out of the cellar.
const JUMP_SPEED := 7.5
const DASH_SECONDS := 0.7
const FULL_HEALTH := 100.0

# Health is never full at the start, so that the charger always has an effect.
var health := 60.0 + randi() % 30
var keys := []

var _velocity := Vector3.ZERO
var _dash := Vector3.ZERO
var _dash_left := 0.0


func _ready() -> void:
	add_to_group("iv4xr_agent")
	var capsule := CapsuleShape.new()
	capsule.radius = 0.3
	capsule.height = 1.0
	var shape := Block.add_to(self, Vector3(0.6, 0.6, 1.6), Color.white, 0.5)
	shape.shape = capsule
	shape.rotation_degrees.x = 90


func _physics_process(delta: float) -> void:
	_dash_left -= delta
	var wish := _dash if _dash_left > 0 else _pressed()
	if health <= 0:
		wish = Vector3.ZERO
	_velocity = Vector3(wish.x * SPEED, _velocity.y - GRAVITY * delta, wish.z * SPEED)
	if is_on_floor() and Input.is_action_pressed("ui_select"):
		_velocity.y = JUMP_SPEED
	_velocity = move_and_slide(_velocity, Vector3.UP)


func _unhandled_key_input(event: InputEventKey) -> void:
	if event.scancode == KEY_E and event.pressed and not event.echo:
		for thing in get_parent().get_children():
			if thing.has_method("use") and thing.translation.distance_to(translation) <= REACH:
				print(thing.name, " ", thing.use(self))
				return


func dash(to: Vector3) -> void:
	_dash = Vector3(to.x - translation.x, 0, to.z - translation.z).normalized()
	_dash_left = DASH_SECONDS


func hurt(harm: float) -> void:
	health = max(0, health - harm)


func _pressed() -> Vector3:
	var x := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var z := Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	return Vector3(x, 0, z) / max(1, Vector2(x, z).length())
