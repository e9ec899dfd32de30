extends Node
# Shows a level in a viewport, as a game with a split screen does.


func _ready() -> void:
	var screen: Node = load("res://screen.tscn").instantiate()
	add_child(screen)
	var level: Node = load("res://table.tscn").instantiate()
	screen.get_node("View").add_child(level)
	level.get_node("Ball/Remote").remote_path = screen.get_node("View/Camera").get_path()
