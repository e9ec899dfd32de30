extends Area2D
# Leads to the shed, for whoever has all the coins.

const PRICE := 3


func _on_body_entered(body: Node2D) -> void:
	if body is Player and Game.coins >= PRICE:
		get_tree().change_scene_to_file.call_deferred("res://shed.tscn")
