class_name Player
extends CharacterBody2D

signal died

const SPEED := 140.0


func _physics_process(_delta: float) -> void:
	velocity = SPEED * Input.get_vector("move_left", "move_right", "move_up", "move_down")
	move_and_slide()
	position = position.clamp(Vector2.ZERO, get_viewport_rect().size)


func die() -> void:
	died.emit()
	queue_free()
