extends KinematicBody
# Knows nothing of the add-on, and walks as the camera faces.

var coins := 0
var best_time := INF
var motto := "café \"\\v\" " + char(27) + char(11)


func _physics_process(_delta: float) -> void:
	var x := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var z := Input.get_action_strength("ui_down") - Input.get_action_strength("ui_up")
	var wish := get_viewport().get_camera().global_transform.basis.xform(Vector3(x, 0, z))
	move_and_slide(4 * wish + Vector3.DOWN, Vector3.UP)
	if translation.z < -3.5 and translation.x < -5:
		translation.x = NAN
