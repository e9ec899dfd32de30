extends Area3D


func _on_body_entered(body: Node3D) -> void:
	if body is CharacterBody3D:
		body.coins += 1
		queue_free()
