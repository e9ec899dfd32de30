extends CharacterBody3D
# Walks as the camera looks. The mouse turns the camera.

const SPEED := 5.0
const JUMP_SPEED := 5.0
const RADIANS_A_PIXEL := 0.004

var health := 100.0
var coins := 0


func _physics_process(delta: float) -> void:
	var wish := Input.get_vector("move_left", "move_right", "move_forward", "move_back")
	var way := Vector3(wish.x, 0, wish.y).rotated(Vector3.UP, $Orbit.rotation.y)
	if health <= 0:
		way = Vector3.ZERO
	velocity = Vector3(way.x * SPEED, velocity.y, way.z * SPEED) + get_gravity() * delta
	if is_on_floor() and health > 0 and Input.is_action_just_pressed("jump"):
		velocity.y = JUMP_SPEED
	if way != Vector3.ZERO:
		$Looks.basis = Basis.looking_at(way)
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		$Orbit.rotation.y -= event.screen_relative.x * RADIANS_A_PIXEL
