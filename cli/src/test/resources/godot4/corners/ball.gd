extends RigidBody3D
# Learns of input only through a helper.


func _physics_process(_delta: float) -> void:
	if get_node("/root/Session").is_action_down("move_right"):
		apply_central_force(Vector3.RIGHT)
