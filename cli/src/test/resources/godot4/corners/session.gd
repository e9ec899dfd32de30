extends Node
# An autoload that expects the first scene to be there, and shares its name with a script of the
# add-on.

var first_scene: String
var draws: Array[int] = []


func _ready() -> void:
	first_scene = get_tree().current_scene.name


func is_action_down(action: String) -> bool:
	return Input.is_action_pressed(action)
