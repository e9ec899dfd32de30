extends Node2D
# Loads levels into itself. Each key sets off something that could be taken for a death.

var level: Node


func _unhandled_key_input(event: InputEvent) -> void:
	match event.keycode if event.is_pressed() else KEY_NONE:
		KEY_1:
			_enter("res://meadow.tscn")
		KEY_2:
			_enter("res://marsh.tscn")
		KEY_B:
			_blink(level.get_node("Player"))
		KEY_K:
			level.get_node("Player").free()
			level.add_child(Player.new())
		KEY_L:
			_enter(level.scene_file_path)


func _enter(path: String) -> void:
	if level != null:
		level.queue_free()
	level = load(path).instantiate()
	add_child(level)


func _blink(player: Node2D) -> void:
	for _time: int in 10:
		player.visible = not player.visible
		await get_tree().create_timer(0.1).timeout
