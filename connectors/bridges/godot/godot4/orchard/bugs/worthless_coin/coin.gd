extends "res://coin.gd"
# A coin vanishes without being counted.


func _on_body_entered(_body: Node2D) -> void:
	queue_free()
