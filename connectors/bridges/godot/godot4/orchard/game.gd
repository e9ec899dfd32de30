extends Node
# What is kept from one scene to the next.

var player_name := ""
var coins := 0


func start() -> void:
	coins = 0
	get_tree().paused = false
	get_tree().change_scene_to_file("res://orchard.tscn")
