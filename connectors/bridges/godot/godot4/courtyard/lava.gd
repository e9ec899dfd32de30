extends Area3D

const HARM_A_SECOND := 100.0


func _physics_process(delta: float) -> void:
	for body in get_overlapping_bodies():
		if body is CharacterBody3D:
			body.health = maxf(0, body.health - HARM_A_SECOND * delta)
