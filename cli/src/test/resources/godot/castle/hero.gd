extends KinematicBody
# Walks with the arrow keys, and jumps a little over two metres.

var token := 9007199254740993
var note := ""

var _velocity := Vector3.ZERO


func _physics_process(delta: float) -> void:
	var x := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var z := Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	_velocity = Vector3(4 * x, _velocity.y - 20 * delta, 4 * z)
	if is_on_floor() and Input.is_action_pressed("ui_select"):
		_velocity.y = 10
	_velocity = move_and_slide(_velocity, Vector3.UP)
